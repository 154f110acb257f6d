// warren-worker LIBRARY: loads one plugin, describes it, and runs its jobs until the parent hangs up.

#include "job.h"
#include "library.h"
#include "parent.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char **argv) {
    using namespace warren;
    if (argc != 2 || !worker::attachToParent()) {
        std::fputs("Warren starts this program itself, to run a plugin.\n", stderr);
        return 2;
    }
    try {
        worker::endWithParent();
        worker::Library library = worker::loadLibrary(argv[1]);
        worker::send(wire::encode(wire::Type::Description, library.description));
        while (auto request = worker::receive()) {
            const auto run = library.runs.at(request->algorithm);
            wire::Done done = worker::runJob(std::move(*request), run);
            worker::send(wire::encode(wire::Type::Done, done));
        }
    } catch (wire::Refusal &refusal) {
        worker::send(wire::encode(wire::Type::Refusal, refusal));
    } catch (const std::exception &error) {
        wire::Refusal refusal{wire::Refusal::Breach, error.what()};
        worker::send(wire::encode(wire::Type::Refusal, refusal));
    }
    // A plugin's destructors could hang or crash, and nothing is left to save.
    std::_Exit(0);
}
