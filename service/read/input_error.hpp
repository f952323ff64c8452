#pragma once

#include <stdexcept>

namespace redherring {

/// An input that cannot be read as a log. The message gives the reason; the caller names the input.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One that has no bytes at all.
class EmptyInput : public InputError {
 public:
  EmptyInput() : InputError("it is empty") {}
};

}  // namespace redherring
