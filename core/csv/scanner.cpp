// Regular rows are found 64 bytes at a time, with the quote masks of Langdale and Lemire, "Parsing Gigabytes of JSON
// per Second" (2019). Any other row goes to `parseRecord`, and is rewritten as a regular one.
#include "csv/scanner.hpp"

#include <algorithm>
#include <bit>

#include "base/limits.hpp"
#include "base/simd.hpp"
#include "csv/cursor.hpp"
#include "csv/mend.hpp"

namespace tw {
namespace {

using Bits = std::uint64_t;
constexpr std::size_t stride = simd::TextBlock::size;

/// Sets each bit to the parity of those up to it.
Bits runningParity(Bits bits) {
  for (unsigned shift = 1; shift < stride; shift *= 2) bits ^= bits << shift;
  return bits;
}

/// What 64 bytes hold, a bit for each.
struct Marks {
  Bits bounds;        ///< Delimiters and line ends outside quotes.
  Bits rowEnds;       ///< Those that are line ends.
  Bits quotedBreaks;  ///< Line ends inside quotes.
  Bits faults;        ///< Quotes that neither open nor close a cell, and backslashes that may escape.
};

class MarkFinder {
 public:
  explicit MarkFinder(Dialect dialect) : dialect_(dialect) {}

  Marks next(const char* text) {
    const simd::TextBlock block(text);
    const Bits lineEnds =
        block.where([](simd::Bytes bytes) { return (bytes == simd::Bytes('\n')) | (bytes == simd::Bytes('\r')); });
    const Bits separators = block.find(dialect_.delimiter) | lineEnds;
    const Bits quotes = dialect_.quote == 0 ? 0 : block.find(dialect_.quote);
    const Bits edges = separators | quotes;
    Bits inside = inside_;
    Bits faults = dialect_.backslashEscapes ? block.find('\\') : 0;
    if ((quotes | afterClose_) != 0) {
      inside ^= runningParity(quotes);
      const Bits closing = quotes & ~inside;
      faults |= (quotes & inside & ~(edges << 1U | afterEdge_)) | ((closing << 1U | afterClose_) & ~edges);
      afterClose_ = closing >> (stride - 1);
      inside_ = 0 - (inside >> (stride - 1));
    }
    afterEdge_ = edges >> (stride - 1);
    return {separators & ~inside, lineEnds & ~inside, lineEnds & inside, faults};
  }

 private:
  Dialect dialect_;
  Bits inside_ = 0;
  Bits afterEdge_ = 1;
  Bits afterClose_ = 0;
};

class Scanner {
 public:
  Scanner(Excerpt excerpt, std::size_t reach, const Layout& layout, ScanRules rules)
      : excerpt_(excerpt), text_(excerpt.text), reach_(std::min(reach, text_.size())), layout_(layout), rules_(rules) {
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

  /// Writes in eights whether or not there are so many, since a loop of a fixed length is predicted.
  void addBounds(std::uint32_t base, Bits bits) {
    makeRoom(stride);
    std::uint32_t* out = &grid_.bounds[boundCount_];
    boundCount_ += std::popcount(bits);
    for (; bits != 0; out += 8) {
      for (int i = 0; i < 8; ++i, bits &= bits - 1) out[i] = base + std::countr_zero(bits);
    }
  }

  void addRow(std::size_t firstBound) {
    grid_.rows.markLine(grid_.firstBounds.size(), grid_.rows.lineCount);
    grid_.firstBounds.push_back(firstBound);
  }

  /// Stops before the first row that is not regular, or that the excerpt may not hold all of.
  void takeRegularRows() {
    MarkFinder finder(layout_.dialect);
    std::size_t rowBound = boundCount_;
    addBound(at_ - 1);
    bool spansLines = false;
    for (std::size_t base = at_; base < text_.size() && at_ < reach_; base += stride) {
      auto [bounds, rowEnds, quotedBreaks, faults] = finder.next(&text_[base]);
      if (base + stride >= text_.size()) faults |= Bits{1} << (text_.size() - 1 - base);
      const std::size_t boundsBefore = boundCount_;
      addBounds(base, bounds);
      for (rowEnds &= (faults & (0 - faults)) - 1; rowEnds != 0 && at_ < reach_; rowEnds &= rowEnds - 1) {
        const Bits before = (rowEnds & (0 - rowEnds)) - 1;
        const std::size_t end = base + std::countr_zero(rowEnds);
        const std::size_t endBound = boundsBefore + std::popcount(bounds & before);
        // Else it is the second byte of "\r\n".
        if (end >= at_ && !takeRow(rowBound, endBound, spansLines || (quotedBreaks & before) != 0)) {
          faults = 1;
          break;
        }
        rowBound = endBound;
        quotedBreaks &= ~before;
        spansLines = false;
      }
      spansLines |= quotedBreaks != 0;
      if (faults != 0 || boundCount_ - rowBound > layout_.width() + stride) break;
    }
    boundCount_ = rowBound + 1;
  }

  bool takeRow(std::size_t firstBound, std::size_t endBound, bool spansLines) {
    const std::size_t end = grid_.bounds[endBound];
    if (endBound - firstBound != layout_.width() || end - at_ > limits::cellBytes) return false;
    if (mayBeBlank(end) || mayBeHeader(firstBound)) return false;
    addRow(firstBound);
    grid_.rows.lineCount += 1 + (spansLines ? countLineEnds(text_.substr(at_, end - at_)) : 0);
    at_ = end + (text_[end] == '\r' && text_[end + 1] == '\n' ? 2 : 1);
    return true;
  }

  bool mayBeBlank(std::size_t end) const {
    std::size_t at = at_;
    while (at < end && (text_[at] == layout_.dialect.delimiter || isPadding(text_[at]))) ++at;
    return at == end;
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
    addRow(boundCount_);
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
  Grid grid_;
  std::size_t at_ = 0;  ///< The start of the next row.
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
