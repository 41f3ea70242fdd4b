// The rules that judge cells, column by column. They differ only in how they find their fences.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "steps/step.hpp"
#include "table/groups.hpp"

namespace tw {

/// The lowest and the highest ordinary value. Those that are not given let everything pass.
struct Fences {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();

  static constexpr double leastExcess = 1e-300;

  bool exclude(double value) const { return value < low || value > high; }

  /// How far beyond them an excluded value lies, in their widths; with one fence, in that fence's magnitude.
  double excess(double value) const;

  /// "above 65.6", "outside -26.7 to 65.6".
  std::string beyond() const;

  void fields(Archive& archive);
};

/// The cells of a column that lie outside their fences.
struct Strays {
  std::vector<Row> rows;
  std::vector<Fences> fences;
};

inline constexpr Takes ruleColumns{.types = types::number, .byDefault = ByDefault::predictors};

class Rule : public Step {
 public:
  enum class Action : std::uint8_t { flag, drop, cap, missing };
  friend constexpr auto namesOf(Action) { return std::to_array<std::string_view>({"flag", "drop", "cap", "missing"}); }

  enum class Side : std::uint8_t { both, upper, lower };
  friend constexpr auto namesOf(Side) { return std::to_array<std::string_view>({"both", "upper", "lower"}); }

  void options(Options& option) final;
  void state(Archive& archive) final;
  void learn(const Table& table, Run& run) final;
  Table apply(const Table& table, Run& run) const final;

  /// For each of `columns`.
  std::vector<Strays> straysOf(const Table& table) const;

  bool changesCells() const { return action_ == Action::cap || action_ == Action::missing; }

 protected:
  virtual void ownOptions(Options& option) = 0;

  /// None where the cells have no spread to judge by.
  virtual std::optional<Fences> fencesOf(const Column& cells) const = 0;

  /// Whether the fences come from the cells, and not from the options.
  virtual bool learnsFences() const { return true; }

  /// Tells of what makes the rule unfit for a column. `count` is its values, or those of its smallest group.
  virtual void warn(const std::string& /*name*/, std::size_t /*count*/, Run& /*run*/) const {}

  /// What capping puts in the place of the values beyond each fence.
  virtual Fences caps(Fences fences) const { return fences; }

 private:
  std::vector<Fences> learnColumn(const Field& field, const Groups& groups, Run& run) const;
  std::optional<Fences> sidedFences(const Column& cells) const;
  Column capped(const Column& cells, const Strays& strays) const;
  Table dropRows(const Table& table, const std::vector<Strays>& strays, Run& run) const;
  std::string describe(const std::vector<Strays>& strays) const;

  Action action_ = Action::flag;
  Side side_ = Side::both;
  Selector by_{groupColumns};

  GroupKeys groups_;
  /// For each column, those of the whole column and then those of each group.
  std::vector<std::vector<Fences>> fences_;
  std::vector<std::string> flagNames_;
};

}  // namespace tw
