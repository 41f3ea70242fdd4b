// The checks that `advise` runs. Each sees the table as the earlier ones' steps would leave it.
#pragma once

#include "advice/review.hpp"

namespace tw {

void findDuplicateRows(Review& review);
void findRepeatedIds(Review& review);
void findMistypedColumns(Review& review);
void findSentinels(Review& review);
void findStraySpaces(Review& review);
void findSpellings(Review& review);
void findUnusableTarget(Review& review);
void findLeaks(Review& review);
void findEmptyColumns(Review& review);
void findSparseColumns(Review& review);
void findGaps(Review& review);
void findExtremeValues(Review& review);
void findConstantColumns(Review& review);
void findIds(Review& review);
void findUnnamedColumns(Review& review);
void prepareForModel(Review& review);
void findImbalance(Review& review);

/// The columns, grouped under the steps that suit their gaps.
std::vector<std::pair<AdvisedStep, Subjects>> byImputer(const Subjects& subjects);

}  // namespace tw
