#include "stats/scores.hpp"

#include "stats/affine.hpp"
#include "stats/order.hpp"
#include "stats/products.hpp"

namespace tw {

double rSquared(std::vector<double> truth, std::vector<double> predicted) {
  const Moments moments = momentsOf(truth);
  if (!(moments.deviation > 0)) return missing;
  const Affine scale = Affine::standardising(moments);
  scale.apply(truth);
  scale.apply(predicted);
  addMultiple(predicted, truth, -1);
  return 1 - dot(predicted, predicted) / static_cast<double>(truth.size());
}

double rocAuc(std::span<const std::int32_t> classes, std::int32_t chosen, std::span<const double> scores) {
  const std::vector<Row> rows = sortedRows(scores);
  double members = 0;
  double others = 0;
  double wins = 0;
  for (std::size_t at = 0; at < rows.size();) {
    const double score = scores[rows[at]];
    const double membersBelow = members;
    const double othersBelow = others;
    do {
      ++(classes[rows[at]] == chosen ? members : others);
      ++at;
    } while (at < rows.size() && scores[rows[at]] == score);
    wins += (members - membersBelow) * (othersBelow + others) / 2;
  }
  return wins / (members * others);
}

}  // namespace tw
