#include "csv/writer.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "csv/markers.hpp"
#include "csv/padded.hpp"
#include "csv/printer.hpp"

namespace tw {
namespace {

/// Makes one part of the text at a time. It keeps its memory from one to the next.
class PartWriter {
 public:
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
    const std::size_t width = cells.size() / rows;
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

  Workbench bench_;
  std::vector<Printed> cells_;  ///< Column after column.
  std::vector<std::vector<char>> rooms_;
  std::unique_ptr<char[]> text_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

std::string headOf(const Table& table, const WriteOptions& options, const Escaper& escaper) {
  std::string head = options.bom ? "\xEF\xBB\xBF" : "";
  if (!options.header || table.columnCount() == 0) return head;
  for (const Field& field : table.fields()) {
    std::string cell(Escaper::roomFor(field.name), '\0');
    head.append(cell.data(), escaper.writeUnpadded(cell.data(), field.name)) += options.delimiter;
  }
  head.pop_back();
  return head + (options.crlf ? "\r\n" : "\n");
}

}  // namespace

class CsvWriter::State {
 public:
  State(const Table& table, const WriteOptions& options)
      : options_(options), rowCount_(table.columnCount() == 0 ? 0 : table.rowCount()) {
    constexpr std::size_t partBytes = 1U << 20U;
    const Escaper escaper(options, table.columnCount() == 1);
    head_ = headOf(table, options, escaper);
    std::size_t rowBytes = 1;
    printers_.reserve(table.columnCount());
    for (const Field& field : table.fields())
      rowBytes += printers_.emplace_back(field.cells, options, escaper).usualSize();
    partRows_ = 1 + partBytes / rowBytes;
  }

  std::span<const std::string_view> next() {
    const std::size_t first = done_;
    const std::size_t count = std::min(writers_.size(), (rowCount_ - first + partRows_ - 1) / partRows_);
    parts_ = parallelMap(count, [&](std::size_t part) {
      const std::size_t begin = first + part * partRows_;
      return writers_[part].write(printers_, begin, std::min(begin + partRows_, rowCount_), options_);
    });
    if (!std::exchange(started_, true) && !head_.empty()) parts_.insert(parts_.begin(), head_);
    done_ = std::min(rowCount_, first + count * partRows_);
    return parts_;
  }

  double progress() const { return rowCount_ == 0 ? 1 : static_cast<double>(done_) / static_cast<double>(rowCount_); }

 private:
  WriteOptions options_;
  std::size_t rowCount_;
  std::size_t partRows_ = 0;
  std::size_t done_ = 0;
  bool started_ = false;
  std::string head_;
  std::vector<ColumnPrinter> printers_;
  std::vector<PartWriter> writers_{threadCount() == 1 ? 1 : 2 * threadCount()};
  std::vector<std::string_view> parts_;
};

CsvWriter::CsvWriter(const Table& table, const WriteOptions& options)
    : state_(std::make_unique<State>(table, options)) {}
CsvWriter::~CsvWriter() = default;

std::span<const std::string_view> CsvWriter::next() { return state_->next(); }
double CsvWriter::progress() const { return state_->progress(); }

std::string writeCsv(const Table& table, const WriteOptions& options) {
  std::string text;
  CsvWriter writer(table, options);
  for (auto parts = writer.next(); !parts.empty(); parts = writer.next()) {
    for (const std::string_view part : parts) text += part;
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
