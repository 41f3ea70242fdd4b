#include "csv/writer.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "csv/bytes.hpp"
#include "csv/markers.hpp"
#include "csv/padded.hpp"
#include "csv/printer.hpp"

namespace tw {
namespace {

/// Makes one part of the text at a time. It keeps its memory from one to the next.
class PartWriter {
 public:
  explicit PartWriter(std::size_t width) : width_(width) {}

  std::string_view write(std::span<const ColumnPrinter> printers, std::size_t begin, std::size_t end,
                         const WriteOptions& options) {
    constexpr std::size_t cellsInCache = 4096;
    const std::size_t stretch = std::max<std::size_t>(cellsInCache / printers.size(), 8);
    rooms_.resize(printers.size());
    size_ = 0;
    for (; begin < end; begin += stretch) {
      const std::size_t rows = std::min(stretch, end - begin);
      cells_.resize(rows * printers.size());
      for (std::size_t column = 0; column < printers.size(); ++column) {
        printers[column].print(begin, std::span(cells_).subspan(column * rows, rows), rooms_[column], bench_);
      }
      interleave(rows, options);
    }
    return {text_.get(), size_};
  }

 private:
  void makeRoom(std::size_t more) {
    if (size_ + more <= capacity_) return;
    capacity_ = 2 * size_ + more;
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
    std::copy_n(text_.get(), size_, larger.get());
    text_ = std::move(larger);
  }

  void interleave(std::size_t rows, WriteOptions options) {
    std::size_t size = cells_.size() + 3 * rows + simd::Bytes::size;
    for (const Printed cell : cells_) size += cell.size;
    makeRoom(size);
    const std::span<const Printed> cells = cells_;
    const std::size_t width = width_;
    char* out = &text_[size_];
    for (std::size_t row = 0; row < rows; ++row) {
      char* const start = out;
      for (std::size_t index = row; index < cells.size(); index += rows) {
        out = copyPadded(out, cells[index].text, cells[index].size);
        *out++ = options.delimiter;
      }
      // Else a reader would take it for a blank line.
      if (out == start + width) out = std::fill_n(std::fill_n(start, 2, '"'), width, options.delimiter);
      if (options.crlf) (out++)[-1] = '\r';
      out[-1] = '\n';
    }
    size_ = out - text_.get();
  }

  std::size_t width_;
  Workbench bench_;
  std::vector<Printed> cells_;  ///< Column after column.
  std::vector<PrintRoom> rooms_;
  std::unique_ptr<char[]> text_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

std::string headOf(const Table& table, const WriteOptions& options, const Escaper& escaper) {
  std::string bom = options.bom ? "\xEF\xBB\xBF" : "";
  if (!options.header || table.columnCount() == 0) return bom;
  std::string head;
  std::size_t firstEnd = 0;
  for (const Field& field : table.fields()) {
    std::string cell(Escaper::roomFor(field.name), '\0');
    head.append(cell.data(), escaper.writeUnpadded(cell.data(), field.name));
    if (&field == &table.fields().front()) firstEnd = head.size();
    head += options.delimiter;
  }
  head.pop_back();
  // Without quotes, a reader would take a first name such as "<html>" for another kind of file.
  if (mayStartOtherFormat(head)) head.insert(firstEnd, 1, '"').insert(0, 1, '"');
  return bom + head + (options.crlf ? "\r\n" : "\n");
}

}  // namespace

class CsvWriter::State {
 public:
  State(const Table& table, const WriteOptions& options)
      : options_(options), width_(table.columnCount()), rowCount_(table.columnCount() == 0 ? 0 : table.rowCount()) {
    const Escaper escaper(options, table.columnCount() == 1);
    head_ = headOf(table, options, escaper);
    std::size_t rowBytes = 1;
    printers_.reserve(table.columnCount());
    for (const Field& field : table.fields()) {
      if (printers_.empty() || !printers_.back().absorb(field.cells))
        printers_.emplace_back(field.cells, options, escaper);
    }
    for (const ColumnPrinter& printer : printers_) rowBytes += printer.usualSize();
    partRows_ = 1 + partBytes / rowBytes;
  }

  std::vector<std::string> next(std::size_t bytes) {
    const std::size_t count = std::max(bytes / partBytes, 2 * threadCount() - 1);
    const std::size_t rows = std::min<std::uint64_t>(std::uint64_t{count} * partRows_, rowCount_ - done_);
    std::vector<std::string> parts((rows + partRows_ - 1) / partRows_);
    announceProgress(shareOf(done_));
    const Phase phase(shareOf(done_), shareOf(done_ + rows));
    parallelForWithProgress(rows, partRows_, [&](std::size_t begin, std::size_t end) {
      std::unique_ptr<PartWriter> writer = borrowWriter();
      parts[begin / partRows_] = writer->write(printers_, done_ + begin, done_ + end, options_);
      const std::scoped_lock lock(mutex_);
      idleWriters_.push_back(std::move(writer));
    });
    if (!head_.empty()) parts.insert(parts.begin(), std::exchange(head_, {}));
    done_ += rows;
    return parts;
  }

 private:
  static constexpr std::size_t partBytes = 1U << 19U;

  double shareOf(std::size_t rows) const {
    return rowCount_ == 0 ? 1 : static_cast<double>(rows) / static_cast<double>(rowCount_);
  }

  std::unique_ptr<PartWriter> borrowWriter() {
    const std::scoped_lock lock(mutex_);
    if (idleWriters_.empty()) return std::make_unique<PartWriter>(width_);
    std::unique_ptr<PartWriter> writer = std::move(idleWriters_.back());
    idleWriters_.pop_back();
    return writer;
  }

  WriteOptions options_;
  std::size_t width_;
  std::size_t rowCount_;
  std::size_t partRows_ = 0;
  std::size_t done_ = 0;

  std::string head_;
  std::vector<ColumnPrinter> printers_;
  std::vector<std::unique_ptr<PartWriter>> idleWriters_;
  std::mutex mutex_;
};

CsvWriter::CsvWriter(const Table& table, const WriteOptions& options)
    : state_(std::make_unique<State>(table, options)) {}
CsvWriter::~CsvWriter() = default;

std::vector<std::string> CsvWriter::next(std::size_t bytes) { return state_->next(bytes); }

std::string writeCsv(const Table& table, const WriteOptions& options) {
  std::string text;
  CsvWriter writer(table, options);
  for (auto parts = writer.next(); !parts.empty(); parts = writer.next()) {
    for (const std::string& part : parts) text += part;
  }
  return text;
}

std::size_t countFormulas(const Table& table) {
  std::size_t count = 0;
  for (const Field& field : table.fields()) {
    count += needsFormulaEscape(field.name) ? 1 : 0;
    if (field.cells.type() != ColumnType::text) continue;
    const Labels& labels = field.cells.labels();
    for (const std::int32_t code : field.cells.codes()) count += code >= 0 && needsFormulaEscape(labels[code]) ? 1 : 0;
  }
  return count;
}

}  // namespace tw
