/// A job that a forge has listed, as a task holds it. It is the same for every forge, and is stored.
#pragma once

#include "forge/delivery.hpp"

namespace redherring {

std::string encode_job_payload(const Repository& repository, const JobEnded& ended);

/// Of the repository, it has only the database's id. Throws PayloadError.
Delivery decode_job_payload(std::string_view payload);

}  // namespace redherring
