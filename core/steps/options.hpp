// A step's options, as data. From these come checking, saving, the TypeScript types, the forms and the reference:
//
//   void options(Options& option) override {
//     option("fold", fold, "How many IQRs beyond the quartiles a value may lie.").above(0);
//     option("by", by, "Judge each group of these columns apart.");
//   }
//
// The member's initial value is the default. A `std::optional` member may be left out.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/archive.hpp"
#include "steps/selector.hpp"
#include "table/literal.hpp"

namespace tw {

/// What each value of an option is.
enum class OptionKind : std::uint8_t { boolean, integer, number, text, choice, value, column, formula, columns };

/// How its values are arranged. A map is a JSON object.
enum class OptionShape : std::uint8_t { one, list, map, mapOfLists };

class Option {
 public:
  Option& atLeast(double least);
  Option& above(double least);
  Option& atMost(double most);
  Option& below(double most);
  Option& between(double least, double most) { return atLeast(least).atMost(most); }
  /// A list of exactly so many values.
  Option& length(std::size_t count);
  /// It has no default.
  Option& required();
  /// Its text is the name of a column, or a formula.
  Option& column();
  Option& formula();

  std::string_view name() const { return name_; }
  /// The member, if it is one for columns.
  Selector* selector() const { return kind_ == OptionKind::columns ? static_cast<Selector*>(member_) : nullptr; }

  /// Its entry in the manifest.
  void fields(Archive& archive);

 private:
  friend class Options;

  template <class T>
  void describe(const T*);
  template <class T>
  void describe(const std::optional<T>*) {
    describe(static_cast<const T*>(nullptr));
  }
  template <class T>
  void describe(const std::vector<T>*) {
    shape_ = shape_ == OptionShape::map ? OptionShape::mapOfLists : OptionShape::list;
    describe(static_cast<const T*>(nullptr));
  }
  template <class T>
  void describe(const std::map<std::string, T>*) {
    shape_ = OptionShape::map;
    describe(static_cast<const T*>(nullptr));
  }

  Json value() const;
  std::string wanted() const;
  bool accepts(const Json& given, OptionShape shape) const;
  bool acceptsOne(const Json& given) const;
  void load(const Json& given) const;

  std::string_view name_;
  std::string_view help_;
  OptionKind kind_ = OptionKind::value;
  OptionShape shape_ = OptionShape::one;
  std::vector<std::string_view> choices_;
  std::optional<double> atLeast_;
  std::optional<double> above_;
  std::optional<double> atMost_;
  std::optional<double> below_;
  std::optional<std::size_t> length_;
  bool required_ = false;
  void* member_ = nullptr;
  void (*transfer_)(Archive&, void*) = nullptr;
};

/// The options of one step, or of one call, bound to the members that hold them.
class Options {
 public:
  /// `member` is a bool, an integer, a double, a string, a named enum, a Literal or a Selector; or an optional, a
  /// vector or a map from strings of those. The result is good until the next option is added.
  template <class T>
  Option& operator()(std::string_view name, T& member, std::string_view help) {
    Option& option =
        add(name, help, &member, [](Archive& archive, void* at) { archive.transfer(*static_cast<T*>(at)); });
    option.describe(&member);
    return option;
  }

  /// Checks the object `given` and sets the members from it. Null stands for an option that is left out.
  void load(const Json& given) const;

  /// Adds every option that has a value, defaults included, to the object `into`.
  void save(Json& into) const;

  std::vector<Option>& all() { return options_; }

 private:
  Option& add(std::string_view name, std::string_view help, void* member, void (*transfer)(Archive&, void*));

  std::vector<Option> options_;
};

template <class T>
void Option::describe(const T*) {
  if constexpr (NamedEnum<T>) {
    kind_ = OptionKind::choice;
    for (const std::string_view choice : namesOf(T{})) choices_.push_back(choice);
  } else if constexpr (std::is_same_v<T, bool>) {
    kind_ = OptionKind::boolean;
  } else if constexpr (std::is_integral_v<T>) {
    kind_ = OptionKind::integer;
    atMost_ = std::min(0x1p53, static_cast<double>(std::numeric_limits<T>::max()));
    atLeast_ = std::max(-0x1p53, static_cast<double>(std::numeric_limits<T>::min()));
  } else if constexpr (std::is_same_v<T, double>) {
    kind_ = OptionKind::number;
  } else if constexpr (std::is_same_v<T, std::string>) {
    kind_ = OptionKind::text;
  } else if constexpr (std::is_same_v<T, Selector>) {
    kind_ = OptionKind::columns;
  } else {
    static_assert(std::is_same_v<T, Literal>, "no option has this type");
  }
}

}  // namespace tw
