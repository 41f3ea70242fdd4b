// One run of one step: what it may know of the recipe, and what it has to report.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/notice.hpp"
#include "base/random.hpp"
#include "steps/selector.hpp"

namespace tw {

struct StepReport {
  std::string step;
  std::string summary = {};
  std::vector<Notice> notices = {};
  std::size_t cellsChanged = 0;
  std::size_t rowsAdded = 0;
  std::size_t rowsRemoved = 0;
  std::size_t columnsAdded = 0;
  std::size_t columnsRemoved = 0;

  void fields(Archive& archive);
};

/// A column that a step reads, as it was at fit.
struct Input {
  std::string name;
  ColumnType type = ColumnType::number;
  bool hadGaps = false;

  void fields(Archive& archive);
};

class Run {
 public:
  enum class Mode : std::uint8_t { fit, apply, applyKeepingRows };

  Run(std::string_view step, Mode mode, std::uint64_t seed)
      : report_{.step = std::string(step)}, mode_(mode), seed_(seed) {}

  bool fitting() const { return mode_ == Mode::fit; }
  bool keepsRows() const { return mode_ == Mode::applyKeepingRows; }

  /// The step's own seed, the same at fit and at apply.
  std::uint64_t seed() const { return seed_; }
  Random random(std::uint64_t stream = 0) const { return Random(seed_, stream); }

  /// The report's sentence: "Filled 177 missing values of Age with the median of each Pclass."
  template <class... Values>
  void summarise(fmt::format_string<Values...> pattern, Values&&... values) {
    report_.summary = sayPacked(pattern.str, fmt::make_format_args(values...));
  }

  /// A sentence on something that the user should know. `column` may be empty.
  template <class... Values>
  void notice(std::string_view code, std::string_view column, fmt::format_string<Values...> pattern,
              Values&&... values) {
    addNotice(code, column, sayPacked(pattern.str, fmt::make_format_args(values...)));
  }

  /// Counts cells that got another value. Rows and columns are counted by the recipe.
  void changed(std::size_t cells) { report_.cellsChanged += cells; }

  /// `table` with only the rows `kept`; or whole, with a notice, where the caller of `apply` keeps rows.
  Table keepOnly(const Table& table, std::vector<Row> kept);

  /// At fit, checks and notes a column that the step reads outside its Selectors, such as one in a formula. Under
  /// `apply`, the recipe then makes sure that it is there, with the same type.
  const Column& reads(const Table& table, std::string_view name, TypeSet accepted = types::any);

  StepReport& report() { return report_; }
  std::vector<Input>& inputs() { return inputs_; }

 private:
  void addNotice(std::string_view code, std::string_view column, std::string message);

  StepReport report_;
  std::vector<Input> inputs_;
  Mode mode_;
  std::uint64_t seed_;
};

/// Fails unless `field` is of an accepted type, naming the cell that made it text.
void requireType(const Table& table, const Field& field, TypeSet accepted);

}  // namespace tw
