#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "csv/dates.hpp"

namespace tw {

/// A way of writing dates that the user states: "%d.%m.%Y %H:%M", or "DD.MM.YYYY HH:mm".
class DateFormat {
 public:
  /// Fails on a field that it does not know, and where there is no year.
  explicit DateFormat(std::string_view format);

  /// A month or a day that the format lacks is the first.
  std::optional<WrittenDate> parse(std::string_view text) const;

 private:
  std::string pattern_;  ///< With the fields of strptime.
};

}  // namespace tw
