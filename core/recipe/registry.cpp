// The list of steps. A line names the struct that the step's own file defines.
#include "recipe/registry.hpp"

#include <array>

namespace tw {

constexpr auto definitions = std::to_array<StepType (*)()>({
    // Cleaning
    defineStep<struct RenameColumns>,
    defineStep<struct CleanNames>,
    defineStep<struct DropColumns>,
    defineStep<struct KeepColumns>,
    defineStep<struct CastColumns>,
    defineStep<struct Derive>,
    defineStep<struct SplitColumns>,
    defineStep<struct JoinColumns>,
    defineStep<struct DateParts>,
    defineStep<struct Dedupe>,
    defineStep<struct DropMissing>,
    defineStep<struct FilterRows>,
    defineStep<struct SortRows>,
    defineStep<struct RemoveRow>,
    defineStep<struct ReplaceValues>,
    defineStep<struct MarkMissing>,
    defineStep<struct EditValue>,
    defineStep<struct TidyText>,
    defineStep<struct MergeCategories>,
    defineStep<struct SplitCategory>,
    defineStep<struct LumpRare>,

    // Imputation
    defineStep<struct ImputeMean>,
    defineStep<struct ImputeMedian>,
    defineStep<struct ImputeMode>,
    defineStep<struct ImputeConstant>,
    defineStep<struct ImputeRandom>,
    defineStep<struct ImputeCarry>,
    defineStep<struct ImputeInterpolate>,
    defineStep<struct ImputeKnn>,
    defineStep<struct ImputeRegression>,
    defineStep<struct ImputeForest>,

    // Encoding
    defineStep<struct OneHot>,
    defineStep<struct DummyEncode>,
    defineStep<struct SignedEncode>,
    defineStep<struct OrdinalEncode>,
    defineStep<struct FrequencyEncode>,
    defineStep<struct TargetEncode>,
    defineStep<struct HashEncode>,

    // Scaling, transforms, bins and reduction
    defineStep<struct MinMaxScale>,
    defineStep<struct StandardScale>,
    defineStep<struct RobustScale>,
    defineStep<struct MaxAbsScale>,
    defineStep<struct UnitNormScale>,
    defineStep<struct FunctionTransform>,
    defineStep<struct PowerTransform>,
    defineStep<struct QuantileTransform>,
    defineStep<struct Polynomial>,
    defineStep<struct EqualWidthBins>,
    defineStep<struct EqualFrequencyBins>,
    defineStep<struct BinsAtEdges>,
    defineStep<struct MissingRatioFilter>,
    defineStep<struct LowVarianceFilter>,
    defineStep<struct HighCorrelationFilter>,
    defineStep<struct Pca>,

    // Outliers
    defineStep<struct IqrRule>,
    defineStep<struct ZScoreRule>,
    defineStep<struct MadRule>,
    defineStep<struct QuantileRule>,
    defineStep<struct BoundsRule>,
    defineStep<struct EnsembleDetector>,
    defineStep<struct IsolationForestDetector>,
    defineStep<struct LofDetector>,
    defineStep<struct SvmDetector>,
    defineStep<struct HbosDetector>,
    defineStep<struct EcodDetector>,
    defineStep<struct KnnDetector>,
    defineStep<struct MahalanobisDetector>,

    // Sampling
    defineStep<struct RandomSample>,
    defineStep<struct StratifiedSample>,
    defineStep<struct UnderSample>,
    defineStep<struct OverSample>,
    defineStep<struct Smote>,
    defineStep<struct BorderlineSmote>,
    defineStep<struct Adasyn>,
    defineStep<struct TomekLinks>,
    defineStep<struct EditedNeighbours>,
});

const std::vector<StepType>& stepTypes() {
  static const std::vector<StepType> all = [] {
    std::vector<StepType> types;
    types.reserve(definitions.size());
    for (const auto define : definitions) types.push_back(define());
    return types;
  }();
  return all;
}

}  // namespace tw
