// Regular rows are taken from the marks that `MarkFinder` finds. Any other row goes to `parseRecord`, and is rewritten
// as a regular one.
#include "csv/scanner.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "csv/cursor.hpp"
#include "csv/marks.hpp"
#include "csv/mend.hpp"

namespace tw {
namespace {

/// The marks of so many bytes are found at once. It starts short, since an irregular row wastes those after it.
constexpr std::size_t firstStretch = 2 * MarkFinder::stride;
constexpr std::size_t longestStretch = 128 * MarkFinder::stride;

/// The bytes that a blank row or the header may start with.
std::array<bool, 256> suspectStarts(const Layout& layout) {
  std::array<bool, 256> suspect{};
  const bool hasHeader = layout.header.size() >= 2;
  if (hasHeader && layout.header[0].empty()) suspect.fill(true);
  for (const unsigned char byte : {' ', '\t', '\r', '\n', layout.dialect.delimiter, layout.dialect.quote})
    suspect[byte] = true;
  if (hasHeader) suspect[static_cast<unsigned char>(*layout.header[0].c_str())] = true;
  return suspect;
}

class Scanner {
 public:
  Scanner(Excerpt excerpt, std::size_t reach, const Layout& layout, ScanRules rules)
      : excerpt_(excerpt),
        text_(excerpt.text),
        reach_(std::min(reach, text_.size())),
        layout_(layout),
        rules_(rules),
        suspectStarts_(suspectStarts(layout)) {
    makeRoom(reach_ / 4);
  }

  std::optional<Grid> run() && {
    while (at_ < reach_) {
      if (!layout_.dialect.isAligned()) takeRegularRows();
      if (at_ < reach_ && !takeAnyRow()) return std::nullopt;
    }
    grid_.rows.rowCount = grid_.firstBounds.size();
    grid_.consumed = at_;
    grid_.text = text_.data();
    grid_.textSize = at_;
    if (!rewrittenRows_.empty()) appendRewrittenRows();
    return std::move(grid_);
  }

 private:
  void makeRoom(std::size_t more) {
    if (boundCount_ + more <= boundCapacity_) return;
    boundCapacity_ = 2 * boundCount_ + more;
    auto larger = std::make_unique_for_overwrite<std::uint32_t[]>(boundCapacity_);
    std::copy_n(grid_.bounds.get(), boundCount_, larger.get());
    grid_.bounds = std::move(larger);
  }

  void addBound(std::size_t offset) {
    makeRoom(1);
    grid_.bounds[boundCount_++] = offset;
  }

  /// Stops before the first row that is not regular, or that the excerpt may not hold all of.
  void takeRegularRows() {
    MarkFinder finder(layout_.dialect);
    std::array<std::uint32_t, longestStretch + MarkFinder::stride> rowEnds;
    rowBound_ = boundCount_;
    addBound(at_ - 1);
    std::size_t stretch = firstStretch;
    for (std::size_t begin = at_; begin < text_.size() && at_ < reach_;) {
      makeRoom(stretch + 2 * MarkFinder::stride);
      MarkFinder::Marks marks{grid_.bounds.get(), static_cast<std::uint32_t>(boundCount_), rowEnds.data()};
      const bool isSound = finder.find(text_.data(), begin, std::min(begin + stretch, text_.size()), marks);
      boundCount_ = marks.boundCount;
      if (!takeRows({rowEnds.data(), marks.rowEndCount}, finder.hasQuotedBreaks()) || !isSound) break;
      if (boundCount_ > rowBound_ + layout_.width()) break;
      begin += stretch;
      stretch = begin < reach_ ? std::min({2 * stretch, longestStretch, wholeStrides(reach_ - begin)}) : stretch;
    }
    boundCount_ = rowBound_ + 1;
  }

  static std::size_t wholeStrides(std::size_t bytes) { return (bytes / MarkFinder::stride + 1) * MarkFinder::stride; }

  /// False at a row that it does not take.
  [[gnu::noinline]] bool takeRows(std::span<const std::uint32_t> rowEnds, bool maySpanLines) {
    const std::size_t width = layout_.width();
    bool needsMark = true;
    for (const std::uint32_t endBound : rowEnds) {
      const std::size_t end = grid_.bounds[endBound];
      if (at_ >= reach_ || endBound - rowBound_ != width || end + 1 >= text_.size()) return false;
      if (end - at_ > limits::cellBytes) return false;
      if (suspectStarts_[static_cast<unsigned char>(text_[at_])] && (mayBeBlank(end) || mayBeHeader(rowBound_)))
        return false;
      if (needsMark) grid_.rows.markLine(grid_.firstBounds.size(), grid_.rows.lineCount);
      grid_.firstBounds.push_back(rowBound_);
      const std::size_t breaks = maySpanLines ? countLineEnds(text_.substr(at_, end - at_)) : 0;
      grid_.rows.lineCount += 1 + breaks;
      needsMark = breaks > 0;
      const std::size_t second = text_[end] == '\r' && text_[end + 1] == '\n' ? 1 : 0;
      at_ = end + 1 + second;
      rowBound_ = endBound + second;
    }
    return true;
  }

  bool mayBeBlank(std::size_t end) const {
    std::size_t at = at_;
    while (at < end && (text_[at] == layout_.dialect.delimiter || isPadding(text_[at]))) ++at;
    return isLineEnd(text_[at]);
  }

  bool mayBeHeader(std::size_t firstBound) const {
    if (layout_.header.size() < 2 || layout_.width() < 2) return false;
    for (std::size_t column = 0; column < 2; ++column) {
      const std::uint32_t begin = grid_.bounds[firstBound + column] + 1;
      const std::string_view name = layout_.header[column];
      const std::size_t quotes = text_[begin] == layout_.dialect.quote ? 1 : 0;
      if (!name.empty() && text_[begin + quotes] != name[0] && text_[begin] != ' ') return false;
      if (withoutPadding(text_.substr(begin + quotes, grid_.bounds[firstBound + column + 1] - begin - 2 * quotes)) !=
          name)
        return false;
    }
    return true;
  }

  bool takeAnyRow() {
    std::optional<Record> record = parseRecord(excerpt_, at_, layout_.dialect, layout_.width());
    if (!record) return false;
    const Row row = grid_.firstBounds.size();
    const auto note = [&, cells = record->size()](Oddity::Kind kind) {
      grid_.rows.oddities.push_back({kind, row, grid_.rows.lineCount, cells});
    };
    if (mendRecord(*record, layout_, rules_, note)) rewrite(*record, row);
    grid_.rows.lineCount += countLineEnds(text_.substr(at_, record->end - at_));
    at_ = record->end;
    return true;
  }

  void rewrite(Record& record, Row row) {
    const char quote = layout_.dialect.quote;
    for (std::size_t column = layout_.width(); column < record.size(); ++column) {
      const Cell& cell = record.cells[column];
      if (!cell.isBlank()) grid_.rows.overflow.push_back({row, column, std::string(cell.content())});
    }
    record.cells.resize(layout_.width());
    rewrittenRows_.push_back(boundCount_);
    grid_.rows.markLine(row, grid_.rows.lineCount);
    grid_.firstBounds.push_back(boundCount_);
    addBound(rewrittenText_.size() - 1);
    for (const Cell& cell : record.cells) {
      if (cell.quoted || (quote != 0 && cell.text.starts_with(quote))) {
        rewrittenText_ += quote;
        for (const char byte : cell.text) rewrittenText_.append(byte == quote ? 2 : 1, byte);
        rewrittenText_ += quote;
      } else {
        rewrittenText_ += cell.text;
      }
      addBound(rewrittenText_.size());
      rewrittenText_ += '\n';
    }
  }

  void appendRewrittenRows() {
    grid_.textSize = at_ + rewrittenText_.size();
    grid_.rewritten.resize(grid_.textSize + loadablePadding);
    std::ranges::copy(rewrittenText_, std::copy_n(text_.data(), at_, grid_.rewritten.data()));
    grid_.text = grid_.rewritten.data();
    for (const std::size_t first : rewrittenRows_) {
      for (std::uint32_t& bound : std::span(&grid_.bounds[first], layout_.width() + 1)) bound += at_;
    }
  }

  Excerpt excerpt_;
  std::string_view text_;
  std::size_t reach_;
  const Layout& layout_;
  ScanRules rules_;
  std::array<bool, 256> suspectStarts_;
  Grid grid_;
  std::size_t at_ = 0;        ///< The start of the next row.
  std::size_t rowBound_ = 0;  ///< The bound before that row, among regular rows.
  std::size_t boundCount_ = 0;
  std::size_t boundCapacity_ = 0;
  std::string rewrittenText_;
  std::vector<std::size_t> rewrittenRows_;  ///< The first bound of each.
};

}  // namespace

std::optional<Grid> scan(Excerpt excerpt, std::size_t reach, const Layout& layout, ScanRules rules) {
  return Scanner(excerpt, reach, layout, rules).run();
}

std::size_t guessRowStart(std::string_view text, std::size_t offset, Dialect dialect) {
  constexpr std::size_t horizon = 2048;
  const auto isSeparator = [&](char byte) { return byte == dialect.delimiter || isLineEnd(byte); };
  std::size_t start = nextLine(text, offset - 1);
  // If the next quote that stands at just one edge of a cell closes it, this line started inside the cell.
  for (std::size_t at = start; at + 1 < std::min(text.size(), start + horizon); ++at) {
    if (text[at] != dialect.quote) continue;
    const bool opens = isSeparator(text[at - 1]);
    const bool closes = isSeparator(text[at + 1]);
    if (opens && !closes) break;
    if (closes && !opens && text[at - 1] != dialect.quote) at = (start = nextLine(text, at)) - 1;
    if (start > offset + 8 * horizon) break;
  }
  return start;
}

}  // namespace tw
