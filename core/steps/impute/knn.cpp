#include <algorithm>
#include <cmath>

#include "models/neighbours/donors.hpp"
#include "stats/moments.hpp"
#include "steps/features.hpp"
#include "steps/impute/predicting.hpp"
#include "table/categories.hpp"
#include "table/splice.hpp"

namespace tw {
namespace {

enum class Weights : std::uint8_t { uniform, distance };

constexpr auto namesOf(Weights) { return std::to_array<std::string_view>({"uniform", "distance"}); }

using Donors = std::span<const Shortlist::Entry>;

double weightOf(const Shortlist::Entry& donor, Donors all, Weights weights) {
  if (weights == Weights::uniform) return 1;
  // As in scikit-learn, donors at no distance take all of the weight.
  return donor.squared == 0 ? 1 : std::sqrt(all.front().squared / donor.squared);
}

/// What the training rows have to give to one column: numbers to average, or categories to vote on.
class Gifts {
 public:
  explicit Gifts(const Column& cells) : cells_(cells) {
    if (cells.type() == ColumnType::number) {
      fallback_ = momentsOf(cells).mean;
      return;
    }
    categories_ = categorize(cells);
    const std::vector<std::size_t>& counts = categories_.counts;
    if (!counts.empty()) fallback_ = static_cast<double>(std::ranges::max_element(counts) - counts.begin());
  }

  /// For a row that has nothing in common with any donor: the mean, or the commonest category.
  double fallback() const { return fallback_; }

  /// A number, or the code of a category.
  double from(Donors donors, Weights weights) const {
    if (donors.empty()) return fallback_;
    return cells_.type() == ColumnType::number ? average(donors, weights) : vote(donors, weights);
  }

  Column cellsOf(std::vector<double> values) const {
    if (isMissing(fallback_)) return Column::allMissing(cells_.type(), 1);
    if (cells_.type() == ColumnType::number) return Column::ofNumbers(std::move(values));
    return categories_.values.take(std::vector<Row>(values.begin(), values.end()));
  }

 private:
  double average(Donors donors, Weights weights) const {
    // Summed at a power of two below their size, which changes no digit and cannot overflow.
    constexpr double shrink = 0x1p-12;
    double sum = 0;
    double total = 0;
    double least = cells_.number(donors.front().index);
    double most = least;
    for (const Shortlist::Entry& donor : donors) {
      const double weight = weightOf(donor, donors, weights);
      const double value = cells_.number(donor.index);
      sum += value * shrink * weight;
      total += weight;
      least = std::min(least, value);
      most = std::max(most, value);
    }
    return std::clamp(sum / total / shrink, least, most);
  }

  /// A tie goes to the category of the nearest donor.
  double vote(Donors donors, Weights weights) const {
    std::vector<std::pair<std::int32_t, double>> votes;
    for (const Shortlist::Entry& donor : donors) {
      const std::int32_t code = categories_.codes[donor.index];
      auto vote = std::ranges::find(votes, code, &decltype(votes)::value_type::first);
      if (vote == votes.end()) vote = votes.insert(vote, {code, 0});
      vote->second += weightOf(donor, donors, weights);
    }
    return std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second)->first;
  }

  Column cells_;
  Categories categories_;
  double fallback_ = missing;
};

}  // namespace

struct ImputeKnn : PredictingImputer {
  static constexpr StepInfo info{
      .name = "impute.knn",
      .title = "Fill from similar rows",
      .help =
          "Fills a missing cell from the k most similar rows that have it: their mean for numbers, their vote "
          "for categories. It suits columns that go together.",
      .keywords = "missing, nearest neighbours, neighbors, knn, donors, impute",
      .example = R"({ "columns": ["age", "income", "city"], "k": 5 })",
      .reference = "scikit-learn KNNImputer",
      .differences =
          "It standardises the columns before measuring, unless scale is false, and takes categories. Of "
          "rows that are equally near, the earliest gives. A column with no known value is kept.",
      .takes = {.byDefault = ByDefault::predictors},
      .stateHolds = Holds::rows,
  };

  std::uint32_t k = 5;
  Weights weights = Weights::uniform;
  bool scale = true;

  std::vector<Column> training;  ///< The columns involved. All else is made from them.
  Features features;
  DonorSearch search;
  std::vector<Gifts> gifts;

  void methodOptions(Options& option) override {
    option("k", k, "How many similar rows give to each gap.").between(1, 1000);
    option("weights", weights, "Whether they count alike, or the nearer ones more.");
    option("scale", scale, "Standardises the columns before measuring, so that their units do not matter.");
    PredictingImputer::methodOptions(option);
  }

  void methodState(Archive& archive) override {
    archive("rows", training);
    const auto isEven = [&](const Column& cells) { return cells.size() == training.front().size(); };
    archive.require(
        training.size() == (columns.empty() ? 0 : involved().size()) && std::ranges::all_of(training, isEven),
        "as many cells in each column");
    if (archive.loads()) index();
  }

  void learnMethod(const Table& table, Run& /*run*/) override {
    if (columns.empty()) return;
    for (const std::string& name : involved()) training.push_back(detach(table[name]));
    index();
  }

  void index() {
    if (columns.empty()) return;
    std::vector<Field> fields;
    for (const std::string& name : involved()) fields.push_back({.name = name, .cells = training[fields.size()]});
    const Table table(fields);
    std::vector<std::vector<bool>> has;
    for (const std::string& name : columns) {
      gifts.emplace_back(table[name]);
      has.emplace_back(table.rowCount(), true);
      for (const Row row : table[name].missingRows()) has.back()[row] = false;
    }
    features = Features(table, predictors.names(), {.scale = scale, .fillGaps = false});
    search = DonorSearch(features.matrix(table), features.sources(), std::move(has));
  }

  std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& /*run*/) const override {
    const GappedRows queries(gaps, table.rowCount());
    std::vector<std::vector<bool>> lacks;
    std::vector<std::vector<double>> values;
    for (std::size_t c = 0; c < gaps.size(); ++c) {
      lacks.emplace_back(queries.rows().size());
      for (const Row row : gaps[c]) lacks[c][queries.placeOf(row)] = true;
      values.emplace_back(gaps[c].size(), gifts[c].fallback());
    }
    const auto give = [&](std::size_t query, std::size_t c, Donors donors) {
      const auto gap = std::ranges::lower_bound(gaps[c], queries.rows()[query]) - gaps[c].begin();
      values[c][gap] = gifts[c].from(donors, weights);
    };
    search.find(features.matrix(table.take(queries.rows())), lacks, k, give);
    std::vector<Column> cells;
    cells.reserve(gaps.size());
    for (std::size_t c = 0; c < gaps.size(); ++c) cells.push_back(gifts[c].cellsOf(std::move(values[c])));
    return cells;
  }

  std::string method() const override {
    return k == 1 ? "the value of the most similar row" : say("values from the {} most similar rows", k);
  }
};

template StepType defineStep<ImputeKnn>();

}  // namespace tw
