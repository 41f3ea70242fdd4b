#include "views/missing_map.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/parallel.hpp"

namespace tw {

void MissingMap::fields(Archive& archive) {
  archive("starts", starts);
  archive("counts", counts);
}

MissingMap missingMapOf(std::span<const Column> columns, std::size_t rowCount, std::size_t bands) {
  bands = std::min(bands, rowCount);
  MissingMap map{.starts = {0}, .counts = {}};
  for (std::uint64_t band = 1; band <= bands; ++band) map.starts.push_back(band * rowCount / bands);
  map.counts = parallelMap(columns.size(), [&](std::size_t index) {
    const std::vector<Row> gaps = columns[index].missingRows();
    std::vector<std::size_t> counts(bands);
    for (std::size_t band = 0; band < bands; ++band) {
      counts[band] =
          std::ranges::lower_bound(gaps, map.starts[band + 1]) - std::ranges::lower_bound(gaps, map.starts[band]);
    }
    return counts;
  });
  return map;
}

}  // namespace tw
