// A table to RFC 4180 text in UTF-8.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "csv/numbers.hpp"
#include "table/table.hpp"

namespace tw {

struct WriteOptions {
  char delimiter = ',';
  DecimalMark decimal = DecimalMark::point;
  bool crlf = false;
  bool bom = false;
  bool header = true;
  /// Puts an apostrophe before text that a spreadsheet would run as a formula.
  bool escapeFormulas = true;
};

/// Writes a few megabytes at a time, on all threads.
class CsvWriter {
 public:
  CsvWriter(const Table& table, const WriteOptions& options);
  ~CsvWriter();
  CsvWriter(const CsvWriter&) = delete;
  CsvWriter& operator=(const CsvWriter&) = delete;

  /// The next parts of the text, each of whole rows, which last until the next call. None at the end.
  std::span<const std::string_view> next();

  /// The share of the rows that is written.
  double progress() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

std::string writeCsv(const Table& table, const WriteOptions& options = {});

/// How many names and cells `escapeFormulas` changes.
std::size_t countFormulas(const Table& table);

}  // namespace tw
