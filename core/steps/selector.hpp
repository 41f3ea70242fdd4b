// Which columns an option means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace tw {

struct TypeSet {
  std::uint8_t bits = 0;

  static constexpr TypeSet of(ColumnType type) {
    return {static_cast<std::uint8_t>(1U << static_cast<unsigned>(type))};
  }
  constexpr bool has(ColumnType type) const { return (bits & of(type).bits) != 0; }
  constexpr TypeSet operator|(TypeSet other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  std::vector<ColumnType> members() const;
};

namespace types {
inline constexpr TypeSet number = TypeSet::of(ColumnType::number);
inline constexpr TypeSet text = TypeSet::of(ColumnType::text);
inline constexpr TypeSet boolean = TypeSet::of(ColumnType::boolean);
inline constexpr TypeSet date = TypeSet::of(ColumnType::date);
inline constexpr TypeSet any = number | text | boolean | date;
}  // namespace types

/// What an option for columns means when it is left out.
enum class ByDefault : std::uint8_t {
  all,         ///< Every column of the default types.
  measures,    ///< Those, but for ids, flags and scores.
  predictors,  ///< Numbers and categories with few labels, but no ids, flags or scores.
  none,
  required,
  unused,  ///< The step has no such option.
};

enum class TargetUse : std::uint8_t { likeAnyOther, whenNamed, never };

/// The columns that an option accepts.
struct Takes {
  TypeSet types = types::any;
  ByDefault byDefault = ByDefault::all;
  TypeSet defaultTypes = types::any;  ///< Those of `types` that are taken without being named.
  TargetUse target = TargetUse::whenNamed;

  void fields(Archive& archive);
};

/// For a `by` option.
inline constexpr Takes groupColumns{.byDefault = ByDefault::none, .target = TargetUse::never};
/// For the columns that a model predicts from, or measures distance on.
inline constexpr Takes predictorColumns{.byDefault = ByDefault::predictors, .target = TargetUse::never};

/// An option for columns: a list of names, `{ type }`, `{ except }`, or nothing. The recipe freezes it into names
/// before the step is fitted, and from then on it reads as a list of those.
class Selector {
 public:
  Selector() = default;
  explicit Selector(Takes takes) : takes_(takes) {}

  const std::vector<std::string>& names() const { return frozen_; }
  auto begin() const { return frozen_.begin(); }
  auto end() const { return frozen_.end(); }
  std::size_t size() const { return frozen_.size(); }
  bool empty() const { return frozen_.empty(); }
  const std::string& operator[](std::size_t index) const { return frozen_[index]; }

  /// Whether the user listed the columns by name.
  bool named() const { return named_.has_value(); }
  const Takes& takes() const { return takes_; }

  /// `label` is a column that the step treats as a target, beside the table's own.
  void freeze(const Table& table, const std::optional<std::string>& label);

  /// The selector as it was given.
  void fields(Archive& archive);
  /// The names that it was frozen into.
  void frozenFields(Archive& archive, std::string_view name) { archive(name, frozen_); }

 private:
  std::vector<const Field*> candidates(const Table& table, const std::optional<std::string>& label) const;

  Takes takes_;
  std::optional<std::vector<std::string>> named_;
  std::optional<std::vector<ColumnType>> types_;
  std::optional<std::vector<std::string>> except_;
  std::vector<std::string> frozen_;
};

}  // namespace tw
