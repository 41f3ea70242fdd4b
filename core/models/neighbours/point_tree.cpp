#include "models/neighbours/point_tree.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "models/neighbours/equal_points.hpp"
#include "models/neighbours/tree_search.hpp"
#include "stats/order.hpp"

namespace tw {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

/// In many columns boxes rule out little, and the way from leaf to leaf would cost as much as the scans.
std::size_t leafSizeFor(std::size_t width) { return width > 16 ? Leaves::mostPoints : 12 * Leaves::blockSize; }

/// Past these principal axes, points spread too little for a box to rule much out.
constexpr std::size_t mostTurnedBoxAxes = 12;

/// Deeper than this, parts are only halved, which bounds the recursion.
constexpr std::size_t deepestUnevenCut = 40;

}  // namespace

class TreeBuilder {
 public:
  TreeBuilder(PointTree& tree, std::span<const Tags> tags)
      : tree_(tree), tags_(tags), width_(tree.points_.columns()), leafSize_(leafSizeFor(width_)) {}

  void build() {
    const std::size_t count = tree_.equal_.size();
    placed_.resize(count * width_);
    parallelFor(count, 4096, [&](std::size_t begin, std::size_t end) {
      for (std::size_t group = begin; group < end; ++group) {
        tree_.axes_.place(tree_.points_.row(tree_.equal_[group].front()), {placed_.data() + group * width_, width_});
      }
    });
    std::vector<Item> items(count);
    for (std::uint32_t group = 0; group < count; ++group) items[group].group = group;
    tree_.slots_.reserve(count);
    tree_.leaves_.reserve(count);
    Box box;
    if (count > 0) tree_.root_ = grow(items, 0, box);
  }

 private:
  struct Item {
    float key = 0;
    std::uint32_t group = 0;
  };
  struct Side {
    float low = endless;
    float high = -endless;

    void cover(float from, float to) {
      low = std::min(low, from);
      high = std::max(high, to);
    }
  };
  using Part = std::span<Item>;
  using Box = std::vector<Side>;

  float at(Item item, std::size_t axis) const { return placed_[item.group * width_ + axis]; }

  PointTree::Branch grow(Part all, std::size_t depth, Box& box) {
    box.assign(tree_.boxAxes_, Side{});
    if (all.size() <= leafSize_) return addLeaf(all, box);
    if (all.size() > rowsPerPiece) checkpoint();
    const auto node = static_cast<std::uint32_t>(tree_.nodes_.size());
    tree_.nodes_.emplace_back();
    tree_.boxes_.resize(tree_.nodes_.size() * tree_.boxAxes_ * 2 * PointTree::fanOut, endless);
    Box inner;
    Tags tags = 0;
    for (std::size_t place = 0; const Part part : divide(all, depth < deepestUnevenCut)) {
      const PointTree::Branch branch = grow(part, depth + 1, inner);
      tree_.nodes_[node][place] = branch;
      tags |= branch.tags;
      for (std::size_t axis = 0; axis < box.size(); ++axis) {
        float* const sides = &tree_.boxes_[(node * box.size() + axis) * 2 * PointTree::fanOut];
        sides[place] = inner[axis].low;
        sides[PointTree::fanOut + place] = inner[axis].high;
        box[axis].cover(inner[axis].low, inner[axis].high);
      }
      ++place;
    }
    return {.index = node, .tags = tags};
  }

  /// Points that are near each other share a block, so that most blocks are ruled out whole.
  void sortIntoBlocks(Part part) const {
    if (part.size() <= Leaves::blockSize) return;
    const std::size_t cut = cutOf(part, false);
    sortIntoBlocks(part.first(cut));
    sortIntoBlocks(part.subspan(cut));
  }

  PointTree::Branch addLeaf(Part part, Box& box) {
    sortIntoBlocks(part);
    std::vector<const float*> points;
    Tags tags = 0;
    for (const Item item : part) {
      const std::span<const Row> equal = tree_.equal_[item.group];
      const std::int32_t group = equal.size() > 1 ? static_cast<std::int32_t>(item.group) : -1;
      tree_.slots_.push_back({.point = equal.front(), .group = group});
      for (const Row point : equal) tags |= tags_.empty() ? 0 : tags_[point];
      points.push_back(placed_.data() + item.group * width_);
      for (std::size_t axis = 0; axis < box.size(); ++axis) {
        const float value = at(item, axis);
        box[axis].cover(std::isnan(value) ? -endless : value, std::isnan(value) ? endless : value);
      }
    }
    return {.index = tree_.leaves_.add(points), .isLeaf = true, .tags = tags};
  }

  std::vector<Part> divide(Part all, bool mayBeUneven) const {
    std::vector<Part> parts{all};
    while (parts.size() < PointTree::fanOut) {
      Part& largest = *std::ranges::max_element(parts, {}, &Part::size);
      if (largest.size() <= leafSize_) break;
      const std::size_t cut = cutOf(largest, mayBeUneven);
      const Part rest = largest.subspan(cut);
      largest = largest.first(cut);
      parts.push_back(rest);
    }
    return parts;
  }

  /// Reorders a part, and returns where its second piece starts.
  std::size_t cutOf(Part part, bool mayBeUneven) const {
    const std::size_t axis = widestAxis(part);
    double sum = 0;
    for (Item& item : part) {
      item.key = at(item, axis);
      sum += item.key;
    }
    const auto half = (part.size() / 2 + Leaves::blockSize / 2) / Leaves::blockSize * Leaves::blockSize;
    const auto moveForward = [&](auto test) { return part.size() - std::ranges::partition(part, test).size(); };
    // A box says nothing of an axis with gaps, so the points that lack it are set apart first.
    if (std::isnan(sum)) {
      const std::size_t gaps = moveForward([](Item item) { return std::isnan(item.key); });
      return mayBeUneven && gaps > 0 && gaps < part.size() ? gaps : half;
    }
    // The mean tends to fall between clusters; near the leaves, full blocks matter more.
    if (mayBeUneven && part.size() > 4 * leafSize_) {
      const auto mean = static_cast<float>(sum / static_cast<double>(part.size()));
      const std::size_t below = moveForward([mean](Item item) { return item.key < mean; });
      if (std::min(below, part.size() - below) > part.size() / 16) return below;
    }
    std::ranges::nth_element(part, part.begin() + static_cast<std::ptrdiff_t>(half), {}, &Item::key);
    return half;
  }

  /// Judged on a sample.
  std::size_t widestAxis(Part part) const {
    const std::size_t stride = part.size() / (part.size() > leafSize_ ? 128 : 16) + 1;
    double best = -1;
    std::size_t widest = 0;
    for (std::size_t axis = 0; axis < tree_.boxAxes_; ++axis) {
      double count = 0;
      double sum = 0;
      double squares = 0;
      for (std::size_t i = 0; i < part.size(); i += stride) {
        const double value = at(part[i], axis);
        if (std::isnan(value)) continue;
        count += 1;
        sum += value;
        squares += value * value;
      }
      const double spread = squares - sum * sum / count;
      if (count == 0 || spread <= best) continue;
      best = spread;
      widest = axis;
    }
    return widest;
  }

  PointTree& tree_;
  std::span<const Tags> tags_;
  std::size_t width_;
  std::size_t leafSize_;
  std::vector<float> placed_;  ///< By group and axis.
};

PointTree::PointTree(Matrix points, std::vector<float> weights, std::span<const Tags> tags)
    : points_(std::move(points)),
      axes_(points_, weights.empty()),
      equal_(equalPoints(points_)),
      boxAxes_(axes_.turned() ? std::min(points_.columns(), mostTurnedBoxAxes) : points_.columns()),
      leaves_(points_.columns(), std::move(weights)) {
  TreeBuilder(*this, tags).build();
}

std::vector<Row> PointTree::visitingOrder(const Matrix& queries, std::span<const Row> rows) const {
  if (rows.size() <= Leaves::mostPoints) return rowRange(0, rows.size());
  std::vector<double> homes(rows.size());
  parallelFor(rows.size(), 2048, [&](std::size_t begin, std::size_t end) {
    TreeSearch search(*this);
    for (std::size_t i = begin; i < end; ++i) homes[i] = search.homeOf(queries.row(rows[i]));
  });
  return sortedRows(homes);
}

std::vector<Row> PointTree::visitingOrder(std::span<const Row> rows) const {
  std::vector<Row> slotOf(points_.rows());
  for (Row slot = 0; slot < slots_.size(); ++slot) {
    for (const Row point : pointsAt(slots_[slot])) slotOf[point] = slot;
  }
  std::vector<double> homes(rows.size());
  std::ranges::transform(rows, homes.begin(), [&](Row row) { return slotOf[row]; });
  return sortedRows(homes);
}

}  // namespace tw
