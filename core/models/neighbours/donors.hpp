// The nearest rows that have a value to give, among rows with gaps.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "models/matrix.hpp"
#include "models/neighbours/shortlist.hpp"

namespace tw {

class PointTree;

class DonorSearch {
 public:
  /// Hears, from any thread, of the nearest donors for one gap of one query.
  using Found = FunctionRef<void(std::size_t query, std::size_t column, std::span<const Shortlist::Entry> donors)>;

  DonorSearch() = default;

  /// `sources` has, for each column of `points`, the feature that it belongs to. `has[column][point]` says which
  /// points can give to each of the columns that are to be filled.
  DonorSearch(Matrix points, std::span<const std::size_t> sources, std::vector<std::vector<bool>> has);

  /// Finds up to `k` donors for each column that a query `lacks[column][query]`. The distance is scikit-learn's
  /// nan-euclidean one, up to a constant factor: the mean square over the features that both rows have.
  void find(const Matrix& queries, const std::vector<std::vector<bool>>& lacks, std::size_t k, Found found) const;

 private:
  std::shared_ptr<const PointTree> tree_;
  std::vector<std::vector<bool>> has_;
  std::vector<std::size_t> donorCounts_;
};

}  // namespace tw
