#include "advice/outlier_reasons.hpp"

#include <algorithm>
#include <numeric>

#include "models/detectors/attribution.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

/// A detector's smaller shares are within the noise of their estimate.
constexpr double leastShare = 0.05;

std::optional<double> ifFinite(double value) { return std::isfinite(value) ? std::optional(value) : std::nullopt; }

/// A reason for the heaviest of `weights`, and for every other that has `least` of their sum.
std::vector<Reason> weightiest(std::vector<double> weights, double least, FunctionRef<Reason(std::size_t)> reasonFor) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight = -weight;
  std::vector<Reason> reasons;
  for (const Row index : sortedRows(weights)) {
    const double share = -weights[index] / total;
    if (!(share > (reasons.empty() ? 0 : least))) break;
    reasons.push_back(reasonFor(index));
    reasons.back().share = share;
  }
  return reasons;
}

Matrix pointAt(const Detector& detector, const Table& table, Row row) {
  return detector.pointsOf(table.take(rowRange(row, row + 1)));
}

}  // namespace

void Reason::fields(Archive& archive) {
  archive("column", column);
  archive("value", value);
  archive("share", share);
  archive("low", low);
  archive("high", high);
  archive("message", message);
}

void Vote::fields(Archive& archive) {
  archive("name", name);
  archive("flagged", flagged);
}

void Explanation::fields(Archive& archive) {
  std::size_t agreeing = std::ranges::count(detectors, true, &Vote::flagged);
  archive("row", row);
  archive("sourceRow", sourceRow);
  archive("line", line);
  archive("score", score);
  archive("flagged", flagged);
  archive("reasons", reasons);
  archive("detectors", detectors);
  archive("agreeing", agreeing);
}

std::vector<Reason> reasonsOf(const Rule& rule, const Table& table, Row row, const std::vector<Strays>& strays) {
  std::vector<Fences> fences(strays.size());
  std::vector<double> excesses(strays.size());
  for (std::size_t c = 0; c < strays.size(); ++c) {
    const auto found = std::ranges::lower_bound(strays[c].rows, row);
    if (found == strays[c].rows.end() || *found != row) continue;
    fences[c] = strays[c].fences[found - strays[c].rows.begin()];
    excesses[c] = fences[c].excess(table[rule.columns[c]].number(row));
  }
  return weightiest(excesses, 0, [&](std::size_t c) {
    const std::string& name = rule.columns[c];
    return Reason{.column = name,
                  .value = Literal::of(table[name], row),
                  .low = ifFinite(fences[c].low),
                  .high = ifFinite(fences[c].high),
                  .message = say("{} is {}, which is {}", name, rounded(table[name].number(row)), fences[c].beyond())};
  });
}

std::vector<Reason> reasonsOf(const Detector& detector, const Table& table, Row row, const Matrix& ordinary) {
  if (detector.scorer() == nullptr) return {};
  const Features& features = detector.features();
  std::vector<double> weights =
      contributions(*detector.scorer(), pointAt(detector, table, row).row(0), ordinary, features.sources());
  for (std::size_t c = 0; c < weights.size(); ++c) {
    if (!(weights[c] > 0) || table[features[c].name].isMissing(row)) weights[c] = 0;
  }
  return weightiest(weights, leastShare, [&](std::size_t c) {
    const std::string& name = features[c].name;
    const Usual& usual = detector.usual(c);
    return Reason{.column = name,
                  .value = Literal::of(table[name], row),
                  .low = ifFinite(usual.low),
                  .high = ifFinite(usual.high),
                  .message = usual.describe(name, table[name], row)};
  });
}

std::vector<Vote> votesOf(const Detector& ensemble, const Table& table, Row row) {
  const unsigned bits = ensemble.scorer()->score(pointAt(ensemble, table, row)).votes.front();
  std::vector<Vote> votes;
  for (const std::string_view name : ensemble.scorer()->members())
    votes.push_back({name, (bits >> votes.size() & 1U) != 0});
  return votes;
}

}  // namespace tw
