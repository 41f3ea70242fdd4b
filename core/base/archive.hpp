// Saves and loads plain structs as JSON. A struct names its members once, for both directions:
//
//   void fields(Archive& archive) {
//     archive("centres", centres);
//     archive("spreads", spreads);
//     archive.require(centres.size() == spreads.size(), "a spread for each centre");
//   }
//
// What is loaded is untrusted: `require` everything that later code relies on.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/function_ref.hpp"
#include "base/json.hpp"

namespace tw {

/// An enum is saved by name. It gives its names, in order, through a function `namesOf(TheEnum)` beside it.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { namesOf(value); };

template <NamedEnum T>
std::string_view nameOf(T value) {
  return namesOf(value)[static_cast<std::size_t>(value)];
}

class Archive {
 public:
  static Archive saving(Json& into) { return {&into, &into, "recipe"}; }
  static Archive loading(const Json& from) { return {&from, nullptr, "recipe"}; }

  bool loads() const { return out_ == nullptr; }

  /// Saves or loads the member `name`. An empty optional is left out. NaN is saved as null.
  template <class T>
  void operator()(std::string_view name, T& value) {
    member(name).transfer(value);
  }

  template <class T>
  void operator()(std::string_view name, std::optional<T>& value) {
    if (loads() ? has(name) : value.has_value()) member(name).transfer(value);
  }

  /// Refuses what is being loaded unless `holds`. `what` ends the sentence "It must have...".
  void require(bool holds, std::string_view what) const;

  void transfer(bool& value);
  void transfer(double& value);
  void transfer(float& value);
  void transfer(std::string& value);
  void transfer(std::string_view& constant);  ///< Saves only.
  void transfer(Json& value);

  template <class T>
    requires std::is_integral_v<T>
  void transfer(T& value) {
    value = static_cast<T>(whole(static_cast<double>(value), static_cast<double>(std::numeric_limits<T>::min()),
                                 static_cast<double>(std::numeric_limits<T>::max())));
  }

  template <NamedEnum T>
  void transfer(T& value) {
    value = static_cast<T>(choice(static_cast<std::size_t>(value), namesOf(value)));
  }

  template <class T>
  void transfer(std::optional<T>& value) {
    if (loads()) value = isNull() ? std::nullopt : std::optional<T>(T{});
    if (value) transfer(*value);
  }

  template <class T>
  void transfer(std::vector<T>& values) {
    values.resize(length(values.size()));
    for (std::size_t i = 0; i < values.size(); ++i) element(i).transfer(values[i]);
  }

  template <class T>
  void transfer(std::map<std::string, T>& values) {
    for (const std::string& key : keys()) values[key];
    for (auto& [key, value] : values) member(key).transfer(value);
  }

  template <class T>
    requires requires(T& value, Archive& archive) { value.fields(archive); }
  void transfer(T& value) {
    value.fields(*this);
  }

  /// The JSON at this place, for a type that takes several shapes.
  const Json& json() const { return *in_; }

 private:
  Archive(const Json* in, Json* out, std::string_view name) : in_(in), out_(out), name_(name) {}

  Archive member(std::string_view name);
  Archive element(std::size_t index);
  bool has(std::string_view name) const;
  bool isNull() const;
  std::size_t length(std::size_t saved);
  std::vector<std::string> keys();
  double whole(double saved, double least, double most);
  std::size_t choice(std::size_t saved, std::span<const std::string_view> names);

  const Json* in_;
  Json* out_;
  std::string_view name_;
};

/// The JSON text of what `save` puts in an archive.
std::string savedText(FunctionRef<void(Archive&)> save);

/// Calls `load` with an archive of the JSON in `text`.
void loadText(std::string_view text, FunctionRef<void(Archive&)> load);

/// Saving changes nothing, though `fields` is not const.
template <class T>
void save(const T& value, Json& into) {
  Archive::saving(into).transfer(const_cast<T&>(value));
}

template <class T>
std::string toJsonText(const T& value) {
  return savedText([&](Archive& archive) { archive.transfer(const_cast<T&>(value)); });
}

}  // namespace tw
