#include "tests/support/scratch_directory.h"

#include <gtest/gtest.h>

#include <QProcess>
#include <algorithm>

#include "model/suite/load.h"

namespace rowgate::test {
namespace {

/// Advances `offset` past the cell, or returns nullopt if its quoting is malformed.
std::optional<std::string> readQuotedCell(std::string_view text, std::size_t& offset, const Dialect& dialect) {
    std::string cell;
    for (std::size_t next = offset + 1; next < text.size() && next < offset + dialect.maxCellSize; ++next) {
        if (text[next] == dialect.quote) {
            const char after = next + 1 < text.size() ? text[next + 1] : '\n';
            if (after == dialect.delimiter || after == '\n' || after == '\r') {
                offset = next + 1;
                return cell;
            }
            if (after != dialect.quote) break;
            ++next;
        }
        cell += text[next];
    }
    return {};
}

}  // namespace

Path ScratchDirectory::writeFile(const std::string& name, std::string_view bytes) const {
    create_directories(getPath(name).parent_path());
    remove(getPath(name));
    const std::unique_ptr<File> file = File::createTemporary(getPath());
    file->append(bytes);
    file->persistAs(getPath(name));
    return getPath(name);
}

std::optional<std::string> ScratchDirectory::readFile(const std::string& name) const {
    if (!is_regular_file(getPath(name))) return {};
    return File::open(getPath(name))->read(0, file_size(getPath(name)));
}

std::map<std::string, std::string> ScratchDirectory::readAllFiles() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(getPath())) {
        const std::string name = relative(entry.path(), getPath()).string();
        files[name] = readFile(name).value_or("(directory)");
    }
    return files;
}

Path ScratchDirectory::writeSuite(const std::string& body) const {
    return writeFile("suite.yaml", "rowgate: 1\nname: case\n" + body);
}

Run ScratchDirectory::runSuite(const std::string& suite, std::string_view table, ExecutionOptions options) const {
    Progress progress;
    const Suite loaded = readSuite(writeSuite(suite));
    return checkTable(loaded,
                      std::make_shared<const Table>(writeFile("table.csv", table), loaded.read, progress, options), {},
                      progress);
}

ProcessResult ScratchDirectory::runProgram(const std::string& program, const Strings& arguments,
                                           std::string_view input) const {
#ifdef ROWGATE_UNDER_TSAN
    [] { GTEST_SKIP() << "ThreadSanitizer cannot follow Qt into another process"; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
#endif
    QProcess process;
    QStringList qtArguments;
    for (const std::string& argument : arguments) qtArguments << QString::fromStdString(argument);
    process.setWorkingDirectory(directory_.path());
    process.start(QString::fromStdString(program), qtArguments);
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(300000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Rows getFailingRows(const Run& run, std::string_view name) {
    const auto test = std::ranges::find(run.suite.tests, name, &Test::name);
    return run.measurement.tests.at(static_cast<std::size_t>(test - run.suite.tests.begin()))
        .failing.getRowsFrom(0, ~std::size_t{0});
}

std::string captureErrors(const std::function<void()>& callback) {
    std::string text;
    if (const Result<void> result = tryInvoke(callback); !result) {
        for (const Error& error : result.error()) text.append(error.describe()) += '\n';
    }
    return text;
}

std::vector<NaiveRecord> parseNaively(std::string_view text, const Dialect& dialect) {
    std::vector<NaiveRecord> records;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        NaiveRecord record;
        for (;; ++offset) {
            std::optional<std::string> cell;
            if (!record.hasBrokenQuote && offset < text.size() && text[offset] == dialect.quote) {
                cell = readQuotedCell(text, offset, dialect);
                record.hasBrokenQuote = !cell;
            }
            record.cells.push_back(cell.value_or(""));
            while (offset < text.size() && text[offset] != dialect.delimiter && text[offset] != '\n' &&
                   text[offset] != '\r')
                record.cells.back() += text[offset++];
            if (offset == text.size() || text[offset] != dialect.delimiter) break;
        }
        offset = std::min(offset + (text.substr(offset).starts_with("\r\n") ? 2 : 1), text.size());
        record.bytes = text.substr(begin, offset - begin);
        records.push_back(std::move(record));
    }
    return records;
}

}  // namespace rowgate::test
