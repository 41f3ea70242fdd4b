#include "models/neighbours/donors.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "models/neighbours/equal_points.hpp"
#include "models/neighbours/tree_search.hpp"

namespace tw {
namespace {

constexpr std::size_t queriesPerPiece = 64;

/// Columns past the 64th share tags, which only makes a search pass over less.
Tags tagOf(std::size_t column) { return Tags{1} << (column % 64); }

/// The donors found so far for each of the columns that a query lacks.
class Wants {
 public:
  struct Want {
    std::size_t column;
    const std::vector<bool>* canGive;
    Shortlist donors;
  };

  void add(std::size_t column, const std::vector<bool>& canGive, std::size_t k) {
    wants_.push_back({column, &canGive, Shortlist(k)});
    wanted_ |= tagOf(column);
  }

  void meet(TreeSearch& search, std::span<const double> query) {
    const auto offer = [&](double squared, std::span<const Row> points) {
      for (Want& want : wants_) want.donors.offer(squared, points, [&](Row point) { return (*want.canGive)[point]; });
      return reachFor(wanted_);
    };
    if (wanted_ != 0 && !query.empty())
      search.visitWithinReach(query, offer, wanted_, [&](Tags tags) { return reachFor(tags); });
  }

  const std::vector<Want>& all() const { return wants_; }

 private:
  double reachFor(Tags tags) const {
    double reach = -1;
    for (const Want& want : wants_) {
      if ((tags & tagOf(want.column)) != 0) reach = std::max(reach, want.donors.reach());
    }
    return reach;
  }

  std::vector<Want> wants_;
  Tags wanted_ = 0;
};

}  // namespace

DonorSearch::DonorSearch(Matrix points, std::span<const std::size_t> sources, std::vector<std::vector<bool>> has)
    : has_(std::move(has)), donorCounts_(has_.size()) {
  // A category's indicators are missing together, and count as one feature.
  std::vector<float> weights(sources.size());
  for (std::size_t c = 0; c < sources.size(); ++c) weights[c] = c == 0 || sources[c] != sources[c - 1] ? 1 : 0;
  std::vector<Tags> tags(points.rows());
  for (std::size_t column = 0; column < has_.size(); ++column) {
    for (Row point = 0; point < tags.size(); ++point) {
      if (!has_[column][point]) continue;
      tags[point] |= tagOf(column);
      ++donorCounts_[column];
    }
  }
  tree_ = std::make_shared<const PointTree>(std::move(points), std::move(weights), tags);
}

void DonorSearch::find(const Matrix& queries, const std::vector<std::vector<bool>>& lacks, std::size_t k,
                       Found found) const {
  // Equal queries share a search: there are many where the known cells are few or coarse, and they meet many ties.
  const Groups equal = equalPoints(queries);
  const auto serve = [&](TreeSearch& search, std::span<const Row> group) {
    Wants wants;
    for (std::size_t column = 0; column < lacks.size(); ++column) {
      const bool isLacked = std::ranges::any_of(group, [&](Row query) { return lacks[column][query]; });
      if (isLacked && donorCounts_[column] > 0) wants.add(column, has_[column], std::min(k, donorCounts_[column]));
    }
    wants.meet(search, queries.row(group.front()));
    for (const Wants::Want& want : wants.all()) {
      for (const Row query : group) {
        if (lacks[want.column][query]) found(query, want.column, want.donors.entries());
      }
    }
  };
  const std::vector<Row> order = tree_->visitingOrder(queries, leadersOf(equal));
  parallelForWithProgress(order.size(), queriesPerPiece, [&](std::size_t begin, std::size_t end) {
    TreeSearch search(*tree_);
    for (const Row group : std::span(order).subspan(begin, end - begin)) serve(search, equal[group]);
  });
}

}  // namespace tw
