#include "host/job.h"

#include "host/job_request.h"
#include "host/job_result.h"
#include "host/worker.h"

#include <QScopeGuard>

namespace warren {
namespace {

/// Past this a finished worker's memory is worth more than its warm pages.
constexpr size_t largestIdleWindow = 32 << 20;

wire::Done converse(Worker &worker, const Job &job, const Progress &progress) {
    std::vector<bool> answered(job.queries.size());
    for (;;) {
        Worker::Message message = worker.next(progress);
        if (message.type == wire::Type::Done) {
            auto done = wire::decode<wire::Done>(message.body);
            if (done.status == WARREN_OK && std::ranges::count(answered, false) > 0)
                throw WorkerFault{Tr::tr("left a query without a result")};
            return done;
        }
        if (message.type != wire::Type::Answer)
            throw wire::Malformed();
        auto answer = wire::decode<wire::Answer>(std::exchange(message.body, {}));
        if (answer.query >= answered.size() || answered[answer.query])
            throw WorkerFault{Tr::tr("reported a result for no query, or two for one")};
        answered[answer.query] = true;
        try {
            job.onAnswer(std::move(answer));
        } catch (const Error &error) {
            throw WorkerFault{error.message()};
        }
    }
}

JobResult runOn(std::unique_ptr<Worker> &worker, const Host &host, const Algorithm &algorithm, const Job &job,
                wire::Run &request, const Progress &progress) {
    const auto logging = qScopeGuard([&] {
        if (worker)
            host.log(algorithm.fullId(), worker->takePrinted());
    });
    if (!worker) {
        worker = std::make_unique<Worker>(algorithm.file->path);
        if (worker->greeting(host.limits(), progress) != algorithm.file->description)
            throw WorkerFault{Tr::tr("has changed since it was scanned")};
    }
    fillWindow(worker->memory(), request.window, job);
    worker->start(request, host.limits());
    const wire::Done done = converse(*worker, job, progress);
    if (done.status == WARREN_CANCELLED && host.limits().polls > 0)
        progress.cancel();
    progress.throwIfCancelled();

    const QString message = algorithm.file->translated(QString::fromStdString(done.message));
    if (done.status == WARREN_BAD_INPUT)
        throw Error(QString("%1: %2").arg(
            algorithm.id, message.isEmpty() ? Tr::tr("It cannot work on this area.") : message));
    if (done.status != WARREN_OK)
        throw WorkerFault{
            message.isEmpty()
                ? Tr::tr("failed with status %1").arg(done.status)
                : Tr::tr("failed: %1").arg(message.endsWith(u'.') ? message.chopped(1) : message)};
    return takeResult(worker->memory(), request.window, done, algorithm, job);
}

PluginError blame(const Algorithm &algorithm, const Job &job, const WorkerFault &fault) {
    QString message =
        Tr::tr("The plugin %1 (%2) %3.").arg(algorithm.fullId(), algorithm.file->path, fault.what);
    if (job.recipeSeed)
        message += u' ' + Tr::tr("The seed was %1.").arg(*job.recipeSeed);
    PluginError error(message, algorithm.fullId());
    error.ignoredCancel = fault.type == WorkerFault::Type::IgnoredCancel;
    return error;
}

} // namespace

JobResult runJob(const Host &host, const Job &job, const Progress &progress) {
    progress.throwIfCancelled();
    const Algorithm &algorithm = host.catalog().find(job.step);
    wire::Run request = requestFor(algorithm, job);
    std::unique_ptr<Worker> worker = host.takeWorker(*algorithm.file);
    try {
        JobResult result = runOn(worker, host, algorithm, job, request, progress);
        if (request.window.memoryBytes <= largestIdleWindow)
            host.keepWorker(*algorithm.file, std::move(worker));
        return result;
    } catch (const WorkerFault &fault) {
        if (!job.strict)
            progress.throwIfCancelled();
        throw blame(algorithm, job, fault);
    } catch (const wire::Malformed &) {
        throw blame(algorithm, job, Worker::garbled());
    }
}

} // namespace warren
