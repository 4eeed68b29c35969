#include "model/base/subprocess.h"

#include <QProcess>
#include <QProcessEnvironment>
#include <QStandardPaths>

#include "model/base/error.h"
#include "model/base/text.h"

namespace rowgate {

namespace {

constexpr int pollIntervalMs = 50;

}  // namespace

Path Subprocess::findExecutable(const std::string& name, const Message& notFoundMessage) {
    const QString path = QStandardPaths::findExecutable(QString::fromStdString(name));
    if (path.isEmpty()) throw ErrorListException({notFoundMessage});
    return path.toStdString();
}

Subprocess::Subprocess(const Options& options, Progress& progress)
    : process_(std::make_unique<QProcess>()), progress_(progress), killTimeoutMs_(options.killTimeoutMs) {
    QStringList arguments;
    for (const std::string& argument : options.arguments) arguments << QString::fromStdString(argument);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : options.environment)
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    process_->setProcessEnvironment(environment);
    process_->setWorkingDirectory(QString::fromStdString(options.workingDirectory.string()));
    if (options.output != nullptr)
        process_->setStandardOutputFile(QString::fromStdString(options.output->getDescriptorPath()), QIODevice::Append);
    process_->start(QString::fromStdString(options.executable.string()), arguments);
    if (!process_->waitForStarted()) {
        throw ErrorListException(
            {Message::tr("This program does not start: %1.").arg(process_->errorString().toStdString()),
             options.executable.string()});
    }
}

Subprocess::~Subprocess() {
    process_->closeWriteChannel();
    if (process_->state() == QProcess::NotRunning || process_->waitForFinished(killTimeoutMs_)) return;
    process_->kill();
    process_->waitForFinished();
}

void Subprocess::write(std::string_view text) {
    process_->write(text.data(), std::ssize(text));
}

void Subprocess::drainStderr() {
    constexpr std::size_t maxTailSize = 4000;
    progress_.advance();
    stderrTail_ += process_->readAllStandardError().toStdString();
    stderrTail_.erase(0, stderrTail_.size() - std::min(stderrTail_.size(), maxTailSize));
}

std::optional<std::string> Subprocess::readLine() {
    while (!process_->canReadLine() && process_->state() != QProcess::NotRunning) {
        process_->waitForReadyRead(pollIntervalMs);
        drainStderr();
    }
    if (!process_->canReadLine()) return {};
    return process_->readLine().chopped(1).toStdString();
}

bool Subprocess::waitForExit() {
    process_->closeWriteChannel();
    do {
        process_->waitForFinished(pollIntervalMs);
        drainStderr();
    } while (process_->state() != QProcess::NotRunning);
    return process_->exitStatus() == QProcess::NormalExit && process_->exitCode() == 0;
}

std::string Subprocess::getStderr() const {
    return std::string(trimWhitespace(stderrTail_));
}

}  // namespace rowgate
