#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "models/detectors/scorer.hpp"
#include "table/row.hpp"

namespace tw {
namespace {

/// The points that go down a tree together, a level at a time, so that no step waits for the one before.
constexpr std::size_t band = 64;
constexpr std::size_t deepest = 32;

/// The mean depth at which random cuts isolate one of `count` points.
double expectedDepth(std::size_t count) {
  if (count <= 2) return count == 2 ? 1 : 0;
  const auto n = static_cast<double>(count);
  return 2 * (std::log(n - 1) + std::numbers::egamma) - 2 * (n - 1) / n;
}

/// A point goes on to the node `next`, or to the one after it where its cell is above `threshold`. A leaf leads to
/// itself, so that every point can take as many steps, with no branch.
struct Node {
  float threshold = std::numeric_limits<float>::infinity();
  std::uint32_t column = 0;
  std::uint32_t next = 0;
  float depth = 0;  ///< Of a leaf, with what its points would add if the tree went on.
};

struct Tree {
  std::vector<Node> nodes;

  /// Saved as a number for each node, its threshold or its depth, beside its column and its first child.
  void fields(Archive& archive) {
    std::vector<float> values;
    std::vector<std::uint32_t> columns;
    std::vector<std::uint32_t> children;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      const bool leaf = nodes[at].next == at;
      values.push_back(leaf ? nodes[at].depth : nodes[at].threshold);
      columns.push_back(nodes[at].column);
      children.push_back(leaf ? 0 : nodes[at].next);
    }
    archive("values", values);
    archive("columns", columns);
    archive("children", children);
    archive.require(!values.empty() && columns.size() == values.size() && children.size() == values.size(),
                    "a value, a column and a child for each node");
    for (auto at = static_cast<std::uint32_t>(nodes.size()); at < values.size(); ++at) {
      archive.require(std::isfinite(values[at]), "a number for each node");
      archive.require(children[at] == 0 || (children[at] > at && children[at] < values.size() - 1),
                      "children among the nodes that follow their parent");
      nodes.push_back(children[at] == 0 ? Node{.next = at, .depth = values[at]}
                                        : Node{.threshold = values[at], .column = columns[at], .next = children[at]});
    }
  }

  /// Whether it cuts only so many columns, and every way down ends in a leaf within so many levels.
  bool fits(std::size_t width, std::size_t levels) const {
    std::vector<std::size_t> below(nodes.size());
    for (std::size_t at = nodes.size(); at-- > 0;) {
      const Node& node = nodes[at];
      if (node.column >= width) return false;
      if (node.next != at) below[at] = 1 + std::max(below[node.next], below[node.next + 1]);
    }
    return below.front() <= levels;
  }
};

class Grower {
 public:
  Grower(const Matrix& points, std::size_t levels, Random random)
      : points_(points), levels_(levels), random_(random), columns_(rowRange(0, points.columns())) {}

  Tree grow(std::size_t sampleSize) && {
    std::vector<Row> rows = random_.choose(sampleSize, points_.rows());
    tree_.nodes.emplace_back();
    split(0, rows, 0);
    return std::move(tree_);
  }

 private:
  float cell(Row row, std::size_t column) const { return static_cast<float>(points_(row, column)); }

  /// A random cut of a random column, among those in which the rows differ.
  std::optional<Node> randomCut(std::span<const Row> rows) {
    for (std::size_t left = columns_.size(); left > 0; --left) {
      std::swap(columns_[left - 1], columns_[random_.below(left)]);
      const std::uint32_t column = columns_[left - 1];
      float low = cell(rows.front(), column);
      float high = low;
      for (const Row row : rows) {
        low = std::min(low, cell(row, column));
        high = std::max(high, cell(row, column));
      }
      if (low == high) continue;
      const auto threshold = static_cast<float>(low + random_.uniform() * (high - low));
      return Node{.threshold = threshold < high ? threshold : low, .column = column};
    }
    return std::nullopt;
  }

  void split(std::uint32_t at, std::span<Row> rows, std::size_t level) {
    std::optional<Node> cut = level < levels_ && rows.size() > 1 ? randomCut(rows) : std::nullopt;
    if (!cut) {
      tree_.nodes[at] = {.next = at,
                         .depth = static_cast<float>(static_cast<double>(level) + expectedDepth(rows.size()))};
      return;
    }
    std::size_t lower = 0;
    for (Row& row : rows) {
      const bool goesLeft = cell(row, cut->column) <= cut->threshold;
      std::swap(row, rows[lower]);
      lower += goesLeft ? 1 : 0;
    }
    cut->next = tree_.nodes.size();
    tree_.nodes[at] = *cut;
    tree_.nodes.resize(cut->next + 2);
    split(cut->next, rows.first(lower), level + 1);
    split(cut->next + 1, rows.subspan(lower), level + 1);
  }

  const Matrix& points_;
  std::size_t levels_;
  Random random_;
  std::vector<std::uint32_t> columns_;
  Tree tree_;
};

class IsolationForest final : public Scorer {
 public:
  IsolationForest(std::size_t trees, std::size_t sampleSize) : treeCount_(trees), sampleSize_(sampleSize) {}

  Scores fit(const Matrix& points, std::uint64_t seed) override {
    sampleSize_ = std::min(sampleSize_, points.rows());
    trees_ = parallelMap(
        treeCount_, [&](std::size_t tree) { return Grower(points, levels(), Random(seed, tree)).grow(sampleSize_); });
    return score(points);
  }

  Scores score(const Matrix& points) const override {
    std::vector<double> scores(points.rows());
    parallelForWithProgress(points.rows(), 8 * band, [&](std::size_t begin, std::size_t end) {
      std::vector<float> cells(points.columns() * band);
      for (; begin < end; begin += band) {
        const std::size_t count = std::min(band, end - begin);
        for (std::size_t i = 0; i < count; ++i) {
          for (std::size_t c = 0; c < points.columns(); ++c)
            cells[c * band + i] = static_cast<float>(points(begin + i, c));
        }
        scoreBand(cells.data(), std::span(scores).subspan(begin, count));
      }
    });
    return {std::move(scores)};
  }

  void state(Archive& archive, std::size_t width) override {
    archive("sampleSize", sampleSize_);
    archive("trees", trees_);
    archive.require(sampleSize_ > 0 && levels() <= deepest && !trees_.empty(), "a sample and a tree");
    archive.require(std::ranges::all_of(trees_, [&](const Tree& tree) { return tree.fits(width, levels()); }),
                    "cuts of its own columns, and no more levels than its sample allows");
  }

 private:
  std::size_t levels() const { return std::bit_width(sampleSize_ - 1); }

  /// `cells` holds a band of each column in turn.
  void scoreBand(const float* cells, std::span<double> scores) const {
    constexpr std::size_t abreast = 8;
    const std::size_t steps = levels();
    std::array<double, band> depths{};
    for (const Tree& tree : trees_) {
      const Node* nodes = tree.nodes.data();
      for (std::size_t first = 0; first < scores.size(); first += abreast) {
        const float* own = cells + first;
        std::array<std::uint32_t, abreast> at{};
        for (std::size_t step = 0; step < steps; ++step) {
          for (std::size_t i = 0; i < abreast; ++i) {
            const Node& node = nodes[at[i]];
            at[i] = node.next + static_cast<std::uint32_t>(own[node.column * band + i] > node.threshold);
          }
        }
        for (std::size_t i = 0; i < abreast; ++i) depths[first + i] += nodes[at[i]].depth;
      }
    }
    const double usual = expectedDepth(sampleSize_) * static_cast<double>(trees_.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = usual > 0 ? std::exp2(-depths[i] / usual) : 0.5;
  }

  std::size_t treeCount_;
  std::size_t sampleSize_;
  std::vector<Tree> trees_;
};

}  // namespace

std::unique_ptr<Scorer> isolationForest(std::size_t trees, std::size_t sampleSize) {
  return std::make_unique<IsolationForest>(trees, sampleSize);
}

}  // namespace tw
