// A table to RFC 4180 text in UTF-8.
#pragma once

#include <cstddef>
#include <memory>

#include <string>
#include <vector>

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

/// Writes a part of the text at a time, on all threads.
class CsvWriter {
 public:
  CsvWriter(const Table& table, const WriteOptions& options);
  ~CsvWriter();
  CsvWriter(const CsvWriter&) = delete;
  CsvWriter& operator=(const CsvWriter&) = delete;

  /// The next parts of the text, each of whole rows: about `bytes` in all, but one for each thread. None at the end.
  std::vector<std::string> next(std::size_t bytes = 0);

 private:
  class State;
  std::unique_ptr<State> state_;
};

std::string writeCsv(const Table& table, const WriteOptions& options = {});

/// How many names and cells `escapeFormulas` changes.
std::size_t countFormulas(const Table& table);

}  // namespace tw
