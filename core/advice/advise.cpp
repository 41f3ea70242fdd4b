#include "advice/advise.hpp"

#include <array>

#include "advice/checks.hpp"
#include "base/progress.hpp"

namespace tw {

std::vector<Finding> advise(const Table& table, const AdviceSettings& settings) {
  constexpr std::array checks{// Results would be wrong.
                              findDuplicateRows, findRepeatedIds, findMistypedColumns, findSentinels, findStraySpaces,
                              findSpellings, findUnusableTarget, findLeaks,
                              // Values are missing.
                              findEmptyColumns, findSparseColumns, findGaps,
                              // The rest.
                              findExtremeValues, findConstantColumns, findIds, findUnnamedColumns, prepareForModel,
                              findImbalance};
  Review review(table.withTarget(settings.target), settings.done);
  for (std::size_t i = 0; i < checks.size() && review.rowCount() > 0; ++i) {
    reportProgress(static_cast<double>(i) / checks.size());
    checks[i](review);
  }
  return std::move(review).findings();
}

}  // namespace tw
