#pragma once

// The worker's ties to the program that started it. Their POSIX calls are all behind these.

#include "host/worker/protocol.h"

namespace warren::worker {

/// False if the worker was not started by Warren.
bool attachToParent();
/// From now on this process, and any that a plugin starts, ends when the parent does. Throws a wire::Refusal
/// if the system has no thread to spare for that.
void endWithParent();

void send(const std::string &message);
/// Waits for the body of the next message. Empty once the parent has hung up.
std::optional<std::string> receive();

/// The memory that is shared with the parent, mapped at least this far.
unsigned char *sharedMemory(std::size_t bytes);

} // namespace warren::worker
