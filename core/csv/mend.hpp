#pragma once

#include "base/function_ref.hpp"
#include "csv/scanner.hpp"

namespace tw {

/// Tells `note` all that is odd about the record, and mends it where there is just one way to. Returns whether it is
/// a row of the table.
bool mendRecord(Record& record, const Layout& layout, ScanRules rules, FunctionRef<void(Oddity::Kind)> note);

}  // namespace tw
