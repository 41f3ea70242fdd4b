#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/archive.hpp"

namespace tw {

/// Something that was set aside, mended or left undecided, and that the user should know.
struct Notice {
  std::string code;  ///< Stable, in snake_case.
  std::string message;
  std::optional<std::string> column = std::nullopt;
  std::optional<std::size_t> line = std::nullopt;  ///< In the user's file, from 1.

  void fields(Archive& archive) {
    archive("code", code);
    archive("message", message);
    archive("column", column);
    archive("line", line);
  }
};

}  // namespace tw
