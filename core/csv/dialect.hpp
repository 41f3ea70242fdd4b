#pragma once

#include "csv/options.hpp"
#include "csv/record.hpp"

namespace tw {

/// What `options` leave out is taken to be whatever parts the text from `begin` on into the most regular table.
Dialect detectDialect(Excerpt head, std::size_t begin, const ReadOptions& options);

}  // namespace tw
