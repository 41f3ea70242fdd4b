// Gives each column its type, from all of its rows and, where those leave it open, from the other columns.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "csv/body.hpp"
#include "csv/options.hpp"
#include "csv/steadiness.hpp"
#include "table/table.hpp"

namespace tw {

/// Uses up the strips of `body`. Sets the options by column in `record`, and adds to `notices`.
/// Where `body` is a batch, `steadiness` has an entry for each column, which this brings up to date; else it is empty.
std::vector<Field> typeColumns(Body& body, const std::vector<std::string>& names, const ReadOptions& options,
                               ReadOptions& record, std::vector<Notice>& notices, std::span<Steadiness> steadiness);

}  // namespace tw
