#pragma once

// The worker's ties to the program that started it. All of its POSIX calls are behind these.

#include "host/protocol.h"

namespace warren::worker {

/// From now on this process, and any that a plugin starts, ends when the parent does. False if the
/// worker was not started by Warren.
bool attachToParent();

void send(const std::string &message);
/// Waits for the next job. Empty once the parent has hung up.
std::optional<wire::Run> receive();

/// The memory that is shared with the parent, mapped at least this far.
unsigned char *sharedMemory(std::size_t bytes);

} // namespace warren::worker
