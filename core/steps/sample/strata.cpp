#include "steps/sample/strata.hpp"

#include <algorithm>
#include <queue>

namespace tw {
namespace {

struct Quota {
  double exact;
  std::size_t least;
  std::size_t most;
  std::size_t count;
};

std::vector<Quota> quotasOf(const Groups& strata, double rows, std::size_t total, Drawing drawing) {
  std::vector<Quota> quotas;
  std::size_t givers = 0;
  for (std::size_t stratum = 0; stratum < strata.size(); ++stratum) {
    const std::size_t size = strata[stratum].size();
    const std::size_t most =
        drawing == Drawing::withReplacement ? total : size - (drawing == Drawing::leavingOne ? 1 : 0);
    quotas.push_back({static_cast<double>(size) * static_cast<double>(total) / rows, 0, most, 0});
    givers += most > 0 ? 1 : 0;
  }
  for (Quota& quota : quotas) {
    quota.least = givers <= total && quota.most > 0 ? 1 : 0;
    quota.count = std::clamp(static_cast<std::size_t>(quota.exact), quota.least, quota.most);
  }
  return quotas;
}

/// Adds or takes a row at a time where that is most due, until the counts make the total. Ties fall at random.
void settle(std::vector<Quota>& quotas, std::size_t total, Random& random) {
  std::size_t sum = 0;
  for (const Quota& quota : quotas) sum += quota.count;
  const bool adds = sum < total;
  std::vector<Row> order = rowRange(0, quotas.size());
  random.shuffle(std::span(order));
  std::priority_queue<std::pair<double, Row>> due;
  const auto enqueue = [&](Row place) {
    const Quota& quota = quotas[order[place]];
    const double owed = quota.exact - static_cast<double>(quota.count);
    if (quota.count != (adds ? quota.most : quota.least)) due.emplace(adds ? owed : -owed, place);
  };
  for (Row place = 0; place < order.size(); ++place) enqueue(place);
  for (std::size_t left = adds ? total - sum : sum - total; left > 0 && !due.empty(); --left) {
    const Row place = due.top().second;
    due.pop();
    std::size_t& count = quotas[order[place]].count;
    count = adds ? count + 1 : count - 1;
    enqueue(place);
  }
}

}  // namespace

std::vector<Row> drawFrom(const Groups& strata, std::size_t total, Drawing drawing, Random random) {
  std::size_t rowCount = 0;
  for (std::size_t stratum = 0; stratum < strata.size(); ++stratum) rowCount += strata[stratum].size();
  std::vector<Quota> quotas = quotasOf(strata, static_cast<double>(rowCount), total, drawing);
  settle(quotas, total, random);
  std::vector<std::uint32_t> times(rowCount);
  for (std::size_t stratum = 0; stratum < strata.size(); ++stratum) {
    const std::span<const Row> rows = strata[stratum];
    if (drawing == Drawing::withReplacement) {
      for (std::size_t i = 0; i < quotas[stratum].count; ++i) ++times[rows[random.below(rows.size())]];
    } else {
      for (const Row place : random.choose(quotas[stratum].count, rows.size())) times[rows[place]] = 1;
    }
  }
  std::vector<Row> drawn;
  drawn.reserve(total);
  for (Row row = 0; row < rowCount; ++row) drawn.insert(drawn.end(), times[row], row);
  return drawn;
}

}  // namespace tw
