// Any text is a formula that gives a cell for each row, of the type that was foretold, or an Error.
#include "formula/formula.hpp"

#include <cstdlib>

#include "support/examples.hpp"

using namespace tw;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Table table = test::customers().take({0, 8, 12, 16, 32});
  try {
    const Formula formula(std::string(reinterpret_cast<const char*>(data), size));
    const Column cells = formula.evaluate(table).cells;
    if (cells.size() != table.rowCount() || cells.type() != formula.check(table)) std::abort();
    test::contentsOf(table.withFields({{"result", cells}}));
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
