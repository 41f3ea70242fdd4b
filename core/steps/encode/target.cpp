#include <algorithm>

#include "base/progress.hpp"
#include "models/target_means.hpp"
#include "stats/folds.hpp"
#include "steps/encode/encoder.hpp"
#include "steps/encode/repeats.hpp"
#include "table/splice.hpp"

namespace tw {

/// `Encoding::numbers` holds, for each new column, the mean of each category and then the overall mean.
struct TargetEncode : Encoder {
  static constexpr StepInfo info{
      .name = "encode.target",
      .title = "Encode by the target's mean",
      .help =
          "Replaces each category by the mean of the target in it, drawn towards the overall mean where it is "
          "rare. Good for many categories. At fit, each row gets the mean of the other folds, so that it never "
          "sees its own target. A target of two classes gives the share of the later in sorted order; one of "
          "more gives a column <column>_<class> for each.",
      .keywords = "mean encoding, impact, likelihood, high cardinality, categorical",
      .example = R"({"columns": ["city"]})",
      .reference = "scikit-learn TargetEncoder",
      .differences =
          "A missing value stays missing. A target of numbers is always averaged, even where they are "
          "whole. Rows with no target are encoded but not learned from, and so are the rows that sampling has added.",
      .takes = {.defaultTypes = categoryColumns.defaultTypes, .target = TargetUse::never},
      .stateHolds = Holds::values,
  };

  std::optional<std::string> target;
  std::uint32_t folds = 5;
  std::optional<double> smooth;

  void options(Options& option) override {
    option("target", target, "The column to average. By default, the recipe's target.").column();
    option("folds", folds, "The parts that the rows are dealt into at fit.").between(2, 100);
    option("smooth", smooth, "The weight of the overall mean, in rows. By default it is estimated for each category.")
        .between(0, 1e9);
  }

  std::optional<std::string> label() const override { return target; }

  /// What every column is encoded by. It lives during the fit only.
  struct Outcome {
    Column cells;        ///< Missing in the repeats, through which a row would see its own target.
    Categories classes;  ///< Empty for numbers.
    Groups folds;
    Repeats repeats;

    std::size_t width() const { return classes.counts.size() > 2 ? classes.counts.size() : 1; }

    /// What the new column `index` averages.
    std::vector<double> values(std::size_t index) const {
      if (classes.counts.empty()) return cells.numbers();
      const auto chosen = static_cast<std::int32_t>(width() > 1 ? index : classes.counts.size() - 1);
      std::vector<double> marks(classes.codes.size());
      std::ranges::transform(classes.codes, marks.begin(), [&](std::int32_t code) {
        return code < 0 ? missing : static_cast<double>(code == chosen);
      });
      return marks;
    }
  };

  std::optional<Outcome> outcome;

  Table fit(const Table& table, Run& run) override {
    const Field* field = target ? &table.field(*target) : table.target();
    if (field == nullptr) fail(Fault::badOption, "it needs a target. Give one to fit, or as this step's option.");
    requireType(table, *field, types::number | types::text | types::boolean);
    Repeats repeats(table.lineage());
    const Column cells = erase(field->cells, repeats.rows());
    if (cells.size() - cells.missingCount() < 2) {
      fail(Fault::badData, "the target {} needs at least two known values, so that no row is encoded by its own.",
           inQuotes(field->name));
    }
    outcome = Outcome{.cells = cells,
                      .classes = cells.type() == ColumnType::text ? categorize(cells) : Categories{},
                      .folds = dealFolds(cells, folds, run.random()),
                      .repeats = std::move(repeats)};
    requireRoomForColumns(table, outcome->width() > 1 ? 1.0 * outcome->width() * columns.size() : 0, sizeof(double),
                          say("a column for each class of the target {}", inQuotes(field->name)),
                          "If it holds numbers, add columns.cast before it; else categories.lumpRare.");
    Table encoded = Encoder::fit(table, run);
    outcome.reset();
    return encoded;
  }

  std::vector<Column> fitColumn(const Lesson& lesson, Encoding& encoding) const override {
    if (outcome->width() > 1) encoding.names.clear();
    std::vector<Column> crossFitted;
    for (Row index = 0; index < outcome->width(); ++index) {
      checkpoint();
      if (outcome->width() > 1) {
        const std::string wanted = say("{}_{}", lesson.field.name, outcome->classes.values.text(index));
        encoding.names.push_back(lesson.names.claim(wanted));
      }
      const TargetMeans model(lesson.distinct.ofRows(), encoding.categories.size(), outcome->values(index), smooth);
      const std::vector<double> means = model.means();
      encoding.numbers.insert(encoding.numbers.end(), means.begin(), means.end());
      std::vector<double> encoded = model.crossFitted(outcome->folds);
      for (const Row row : outcome->repeats.rows())
        encoded[row] = encoded[outcome->repeats.originOf(row, lesson.distinct.ofRows())];
      crossFitted.push_back(Column::ofNumbers(std::move(encoded)));
    }
    return crossFitted;
  }

  bool isSound(const Encoding& encoding) const override {
    const std::size_t length = encoding.categories.size() + 1;
    return encoding.numbers.size() % length == 0 && encoding.numbers.size() / length == encoding.names.size();
  }

  std::vector<Column> encode(const Encoding& encoding, std::span<const std::int32_t> categories) const override {
    const std::size_t length = encoding.categories.size() + 1;
    std::vector<Column> encoded;
    for (std::size_t index = 0; index < encoding.names.size(); ++index) {
      const auto means = std::span(encoding.numbers).subspan(index * length, length);
      encoded.push_back(numbersOf(categories, means, means.back()));
    }
    return encoded;
  }

  std::string form() const override { return "the smoothed mean of the target in each category"; }
  std::string_view unseenResult() const override { return "the overall mean"; }
};

template StepType defineStep<TargetEncode>();

}  // namespace tw
