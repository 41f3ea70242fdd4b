#include "models/donors.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "models/equal_points.hpp"
#include "models/point_tree.hpp"

namespace tw {
namespace {

constexpr std::size_t queriesPerPiece = 64;

struct Need {
  std::size_t column;
  Shortlist donors;
};

}  // namespace

DonorSearch::DonorSearch(Matrix points, std::span<const std::size_t> sources, std::vector<std::vector<bool>> has)
    : has_(std::move(has)) {
  // A category's indicators are missing together, and count as one feature.
  std::vector<float> weights(sources.size());
  for (std::size_t c = 0; c < sources.size(); ++c) weights[c] = c == 0 || sources[c] != sources[c - 1] ? 1 : 0;
  tree_ = std::make_shared<const PointTree>(std::move(points), std::move(weights));
  for (const std::vector<bool>& column : has_) donorCounts_.push_back(std::count(column.begin(), column.end(), true));
}

void DonorSearch::find(const Matrix& queries, const std::vector<std::vector<bool>>& lacks, std::size_t k,
                       Found found) const {
  // Equal queries share a search: there are many where the known cells are few or coarse, and they meet many ties.
  const Groups equal = equalPoints(queries);
  const std::vector<Row> order = tree_->visitingOrder(queries, leadersOf(equal));
  parallelForWithProgress(order.size(), queriesPerPiece, [&](std::size_t begin, std::size_t end) {
    TreeSearch search(*tree_);
    std::vector<Need> needs;
    const auto offer = [&](double squared, std::span<const Row> points) {
      double reach = 0;
      for (Need& need : needs) {
        need.donors.offer(squared, points, [&](Row point) -> bool { return has_[need.column][point]; });
        reach = std::max(reach, need.donors.reach());
      }
      return reach;
    };
    for (const Row group : std::span(order).subspan(begin, end - begin)) {
      needs.clear();
      for (std::size_t column = 0; column < lacks.size(); ++column) {
        const bool lacked = std::ranges::any_of(equal[group], [&](Row query) -> bool { return lacks[column][query]; });
        if (lacked && donorCounts_[column] > 0) needs.push_back({column, Shortlist(std::min(k, donorCounts_[column]))});
      }
      if (!needs.empty() && queries.columns() > 0) search.run(queries.row(equal[group].front()), offer);
      for (const Need& need : needs) {
        for (const Row query : equal[group]) {
          if (lacks[need.column][query]) found(query, need.column, need.donors.entries());
        }
      }
    }
  });
}

}  // namespace tw
