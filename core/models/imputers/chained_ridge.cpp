#include "models/imputers/chained_ridge.hpp"

#include <algorithm>
#include <cmath>

#include "base/archive.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "models/algebra.hpp"
#include "models/imputers/bayesian_ridge.hpp"
#include "stats/moments.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

/// A regression costs the cube of its inputs, and there is one for each column and round.
constexpr std::size_t mostInputs = 64;
constexpr std::size_t mostColumns = 2000;

/// Rounds end when no row changes by more than this share of the largest cell.
constexpr double tolerance = 1e-3;

/// The training rows with their gaps as last filled, and the sums of products of their columns. A regression on the
/// rows that have a column takes those that lack it off these sums, and so never reads the others.
class Training {
 public:
  Training(const Chain& chain, Matrix cells) : chain_(chain), cells_(std::move(cells)) {
    ranges_ = parallelMap(chain.width(), [&](std::size_t c) { return momentsOf(cells_.column(c)); });
    gaps_ = chain.start(cells_);
    products_ = gram(cells_);
    totals_.resize(chain.width());
    for (std::size_t row = 0; row < cells_.rows(); ++row) {
      for (std::size_t c = 0; c < totals_.size(); ++c) totals_[c] += cells_(row, c);
    }
  }

  bool hasGaps(std::size_t column) const { return !gaps_[column].empty(); }

  double largestCell() const {
    double largest = 0;
    for (const Moments& range : ranges_) largest = std::max({largest, -range.min, range.max});
    return largest;
  }

  RidgeLink regress(std::uint32_t column) const {
    std::vector<std::uint32_t> used = inputsFor(column);
    const std::size_t y = used.size();
    used.push_back(column);
    const Matrix lacking = gram(gapRows(column, used));
    const auto rows = static_cast<double>(cells_.rows());
    const double count = rows - static_cast<double>(gaps_[column].size());
    const auto mean = [&](std::size_t i) { return (totals_[used[i]] - lacking(i, y + 1)) / count; };
    const auto sum = [&](std::size_t i, std::size_t j) {
      return products_(used[i], used[j]) - lacking(i, j) - count * mean(i) * mean(j);
    };
    RegressionSums sums{.count = count, .xx = Matrix(y, y), .xy = {}, .yy = sum(y, y), .noise = rows * 1e-12};
    for (std::size_t i = 0; i < y; ++i) {
      sums.xy.push_back(sum(i, y));
      for (std::size_t j = 0; j < y; ++j) sums.xx(i, j) = sum(i, j);
    }
    RidgeLink link{.column = column,
                   .inputs = {used.begin(), used.end() - 1},
                   .weights = bayesianRidge(sums),
                   .intercept = mean(y),
                   .min = ranges_[column].min,
                   .max = ranges_[column].max};
    for (std::size_t i = 0; i < y; ++i) link.intercept -= link.weights[i] * mean(i);
    return link;
  }

  /// Fills a column's gaps anew, and adds to `moved` how far each row moved.
  void refill(const RidgeLink& link, std::span<double> moved) {
    const std::size_t column = link.column;
    const std::span<double> products = products_.row(column);
    for (const std::uint32_t index : gaps_[column]) {
      const std::span<double> row = cells_.row(index);
      const double value = link.predict(row);
      const double change = value - row[column];
      for (std::size_t c = 0; c < row.size(); ++c) products[c] += change * row[c];
      products[column] += change * value;
      totals_[column] += change;
      row[column] = value;
      moved[index] += std::abs(change);
    }
    for (std::size_t c = 0; c < products.size(); ++c) products_(c, column) = products[c];
  }

 private:
  std::vector<std::uint32_t> inputsFor(std::uint32_t column) const {
    std::vector<std::uint32_t> inputs = chain_.predictorsOf(column);
    if (inputs.size() <= mostInputs) return inputs;
    const auto rows = static_cast<double>(cells_.rows());
    const auto sum = [&](std::size_t a, std::size_t b) { return products_(a, b) - totals_[a] * totals_[b] / rows; };
    std::vector<double> weakness;
    weakness.reserve(inputs.size());
    for (const std::uint32_t c : inputs) weakness.push_back(-std::abs(sum(column, c)) / std::sqrt(sum(c, c)));
    std::vector<Row> strongest = sortedRows(weakness);
    strongest.resize(mostInputs);
    for (Row& place : strongest) place = inputs[place];
    return strongest;
  }

  /// The cells `used` of the rows that lack a column, and then a 1, whose products are the sums.
  Matrix gapRows(std::size_t column, std::span<const std::uint32_t> used) const {
    Matrix rows(gaps_[column].size(), used.size() + 1, 1);
    for (std::size_t i = 0; i < rows.rows(); ++i) {
      const std::span<const double> row = cells_.row(gaps_[column][i]);
      for (std::size_t c = 0; c < used.size(); ++c) rows(i, c) = row[used[c]];
    }
    return rows;
  }

  const Chain& chain_;
  Matrix cells_;
  std::vector<Moments> ranges_;
  Chain::GapRows gaps_;
  Matrix products_;
  std::vector<double> totals_;
};

}  // namespace

double RidgeLink::predict(std::span<const double> row) const {
  double value = intercept;
  for (std::size_t i = 0; i < inputs.size(); ++i) value += weights[i] * row[inputs[i]];
  return std::clamp(value, min, max);
}

void RidgeLink::fields(Archive& archive) {
  archive("column", column);
  archive("inputs", inputs);
  archive("weights", weights);
  archive("intercept", intercept);
  archive("min", min);
  archive("max", max);
  archive.require(inputs.size() == weights.size() && areFinite(weights) && std::isfinite(intercept) && min <= max,
                  "a weight for each input, and a range");
}

ChainedRidge::ChainedRidge(const Chain& chain, Matrix cells, std::size_t rounds) {
  if (chain.width() > mostColumns) {
    fail(Fault::tooLarge, "a regression takes at most {}, and these make {}. Name fewer in columns and using.",
         counted(mostColumns, "feature"), rounded(static_cast<double>(chain.width())));
  }
  std::vector<double> moved(cells.rows());
  Training training(chain, std::move(cells));
  const auto gapped = std::ranges::find_if(chain.order(), [&](std::uint32_t c) { return training.hasGaps(c); });
  do {
    std::ranges::fill(moved, 0);
    std::vector<RidgeLink>& links = rounds_.emplace_back();
    for (const std::uint32_t column : std::span(gapped, chain.order().end())) {
      reportProgress(static_cast<double>(rounds_.size() - 1) / static_cast<double>(rounds));
      training.refill(links.emplace_back(training.regress(column)), moved);
    }
  } while (rounds_.size() < rounds && std::ranges::max(moved) > tolerance * training.largestCell());
  spares_ =
      parallelMap(gapped - chain.order().begin(), [&](std::size_t i) { return training.regress(chain.order()[i]); });
  // With no gaps to settle at fit, the gaps of new rows still need their rounds.
  if (rounds_.front().empty()) rounds_.resize(rounds);
}

void ChainedRidge::fill(const Chain& chain, Matrix& cells) const {
  const Chain::GapRows gaps = chain.start(cells);
  parallelFor(cells.rows(), 1024, [&](std::size_t begin, std::size_t end) {
    const auto follow = [&](const RidgeLink& link) {
      const std::vector<std::uint32_t>& rows = gaps[link.column];
      for (auto row = std::ranges::lower_bound(rows, begin); row != rows.end() && *row < end; ++row) {
        cells(*row, link.column) = link.predict(cells.row(*row));
      }
    };
    for (const std::vector<RidgeLink>& links : rounds_) {
      std::ranges::for_each(spares_, follow);
      std::ranges::for_each(links, follow);
    }
  });
}

bool ChainedRidge::fits(const Chain& chain) const {
  const auto isColumn = [&](std::uint32_t column) { return column < chain.width(); };
  const auto allFit = [&](const std::vector<RidgeLink>& links) {
    return std::ranges::all_of(links, [&](const RidgeLink& link) {
      return isColumn(link.column) && std::ranges::all_of(link.inputs, isColumn);
    });
  };
  return (chain.order().empty() || !rounds_.empty()) && allFit(spares_) && std::ranges::all_of(rounds_, allFit);
}

void ChainedRidge::fields(Archive& archive) {
  archive("spares", spares_);
  archive("rounds", rounds_);
}

}  // namespace tw
