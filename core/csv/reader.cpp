#include "csv/reader.hpp"

#include <algorithm>
#include <deque>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "csv/bytes.hpp"
#include "csv/tables.hpp"

namespace tw {
namespace {

constexpr std::size_t firstHeadBytes = 1U << 16U;

/// Whether so much of a file's start shows its layout.
bool showsLayout(std::string_view head) {
  const std::size_t lines = countLineEnds(head);
  return lines >= 32 || (lines >= 3 && head.size() >= 1U << 20U) || head.size() >= 1U << 25U;
}

}  // namespace

class CsvReader::State {
 public:
  explicit State(ReadOptions options) : options_(std::move(options)) {}

  void push(std::string_view bytes) {
    while (!bytes.empty() && wantsMore()) {
      const std::string_view part = bytes.substr(0, wanted_ - size_);
      bytes.remove_prefix(part.size());
      if (buffer_.size() < size_ + part.size() + loadablePadding) {
        buffer_.resize(std::min(2 * (size_ + part.size()), wanted_) + loadablePadding);
      }
      std::ranges::copy(part, buffer_.data() + size_);
      size_ += part.size();
      if (size_ == wanted_) advance(false);
    }
  }

  bool wantsMore() const {
    return !options_.maxRows || rowsRead_ < heldRows() || rowsRead_ - heldRows() < *options_.maxRows;
  }

  std::optional<Table> takeBatch() {
    constexpr std::size_t batchBytes = 1U << 23U;
    if (!parser_ || options_.maxRows) return std::nullopt;
    const std::size_t count = std::max<std::size_t>(batchBytes / parser_->blockBytes(), 1);
    std::size_t rowsAfter = 0;
    for (std::size_t block = count; block < blocks_.size(); ++block) rowsAfter += blocks_[block].rows.rowCount;
    if (rowsAfter < heldRows()) return std::nullopt;
    return maker_->batch(takeBlocks(count));
  }

  void end() {
    if (endsFile_) return;
    endsFile_ = wantsMore();
    if (*endsFile_) advance(true);
    buffer_ = std::vector<char>();
  }

  Table finish() {
    end();
    return maker_->last(takeBlocks(blocks_.size()), *endsFile_);
  }

 private:
  /// So many rows must follow a row for it to be surely no part of the footer.
  std::size_t heldRows() const { return std::max(options_.footerRows.value_or(0), 2 * longestFooter); }

  Body takeBlocks(std::size_t count) {
    Body body;
    for (; count > 0; --count, blocks_.pop_front()) body.append(std::move(blocks_.front()));
    rowsHeld_ -= body.rows.rowCount;
    return body;
  }

  void drop(std::size_t count) {
    std::copy(buffer_.data() + count, buffer_.data() + size_, buffer_.data());
    size_ -= count;
  }

  void start(Excerpt head) {
    Layout layout = detectLayout(head, options_);
    if (const auto invalid = findInvalidUtf8(head.text.substr(0, layout.bodyBegin)))
      failEncoding(1 + countLineEnds(head.text.substr(0, *invalid)));
    drop(layout.bodyBegin);
    maker_.emplace(std::move(layout), options_);
    parser_.emplace(maker_->layout(), maker_->scanRules(), maker_->cellRules());
  }

  /// Whether the lines that `skipRows` leaves out, and some below them, are in hand.
  bool showsTable(std::string_view head) const {
    std::size_t begin = 0;
    for (std::size_t line = 0; line < options_.skipRows.value_or(0) && begin < head.size(); ++line)
      begin = nextLine(head, begin);
    return showsLayout(head.substr(begin));
  }

  void advance(bool endsFile) {
    if (!parser_) {
      const std::string_view head(buffer_.data(), size_);
      requireTextFile(head);
      if (!endsFile && !showsTable(head)) {
        wanted_ *= 2;
        return;
      }
      start({head, endsFile});
    }
    const std::size_t known = blocks_.size();
    drop(parser_->parse({{buffer_.data(), size_}, endsFile}, blocks_));
    for (std::size_t block = known; block < blocks_.size(); ++block) {
      rowsRead_ += blocks_[block].rows.rowCount;
      rowsHeld_ += blocks_[block].rows.rowCount;
    }
    requireRoom();
    // Several blocks for each thread keep them all busy; a row that has not ended waits for twice the bytes.
    const std::size_t blocks = options_.maxRows || threadCount() == 1 ? 2 : 8 * threadCount();
    wanted_ =
        std::max(std::min<std::size_t>(blocks * parser_->blockBytes(), 1U << 26U) + firstHeadBytes / 8, 2 * size_);
  }

  void requireRoom() const {
    constexpr auto wayOut = "Read a part of it with maxRows, or apply a fitted recipe to it as a stream.";
    if (rowsHeld_ > limits::rows)
      fail(Fault::tooLarge, "The file has more than {}, which is the limit. {}", counted(limits::rows, "row"), wayOut);
    limits::requireMemory(4.0 * rowsHeld_ * maker_->layout().width(), "this file", wayOut);
  }

  ReadOptions options_;
  std::vector<char> buffer_;
  std::size_t size_ = 0;
  std::size_t wanted_ = firstHeadBytes;  ///< The size at which the buffer is next looked at.
  std::optional<TableMaker> maker_;
  std::optional<BlockParser> parser_;
  std::deque<Body> blocks_;
  std::uint64_t rowsRead_ = 0;
  std::size_t rowsHeld_ = 0;
  std::optional<bool> endsFile_;  ///< Once no more bytes come: whether they reached the end of the file.
};

CsvReader::CsvReader(ReadOptions options) : state_(std::make_unique<State>(std::move(options))) {}
CsvReader::~CsvReader() = default;

void CsvReader::push(std::string_view bytes) { state_->push(bytes); }
bool CsvReader::wantsMore() const { return state_->wantsMore(); }
std::optional<Table> CsvReader::takeBatch() { return state_->takeBatch(); }
void CsvReader::end() { state_->end(); }
Table CsvReader::finish() { return state_->finish(); }

Table readCsv(std::string_view text, ReadOptions options) {
  CsvReader reader(std::move(options));
  reader.push(text);
  return reader.finish();
}

}  // namespace tw
