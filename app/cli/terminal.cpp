#include "app/cli/terminal.h"

#include <QtGlobal>
#include <array>
#include <mutex>
#include <utility>

#include "model/base/platform.h"
#include "model/base/text.h"

namespace rowgate::cli {
namespace {

void writeStream(std::FILE* stream, std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stream) != text.size() && stream == stdout) {
        throw ErrorListException({Message::tr("Standard output cannot be written to.")});
    }
}

std::string wrapText(std::string_view text, std::size_t indent, std::size_t width) {
    std::string result;
    for (std::size_t used = 0; !text.empty();) {
        const std::string_view word = text.substr(0, text.find(' '));
        if (used > 0) {
            const bool fits = used + 1 + getDisplayWidth(word) <= width;
            result += fits ? " " : "\n" + std::string(indent, ' ');
            used = fits ? used + 1 : 0;
        }
        result += word;
        used += getDisplayWidth(word);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return result;
}

void drawProgress(const std::stop_token& stop, const Progress& progress) {
    constexpr int barWidth = 25;
    std::mutex mutex;
    std::condition_variable_any timer;
    std::unique_lock lock(mutex);
    bool isShown = false;
    for (int delayMs = 300;
         !timer.wait_for(lock, stop, std::chrono::milliseconds(delayMs), [&] { return stop.stop_requested(); });
         delayMs = 100) {
        const int percent = progress.getPercent();
        std::string line = "\r" + progress.getLabel().toString() + " ";
        for (int cell = 0; cell < barWidth; ++cell) line += cell < percent * barWidth / 100 ? "█" : "░";
        writeStream(stderr, line.append(" ").append(std::to_string(percent)).append("%\x1B[K"));
        isShown = true;
    }
    if (isShown) writeStream(stderr, "\r\x1B[K");
}

}  // namespace

void print(std::string_view text) {
    writeStream(stdout, text);
}

void printLine(std::string_view text, std::FILE* stream) {
    writeStream(stream, toPrintable(text) + "\n");
}

void printNotices(const std::vector<Notice>& notices, std::FILE* stream) {
    for (const Notice& notice : notices)
        printLine((notice.isDoubt ? Message::tr("Doubt: %1") : Message::tr("Notice: %1")).arg(notice.text).toString(),
                  stream);
}

void printErrors(const Errors& errors) {
    for (Error error : errors) {
        const std::string excerpt = std::exchange(error.excerpt, {});
        printLine(error.describe(), stderr);
        for (std::size_t offset = 0; offset < excerpt.size();) {
            const std::size_t end = std::min(excerpt.find('\n', offset), excerpt.size());
            printLine(excerpt.substr(offset, end - offset), stderr);
            offset = end + 1;
        }
    }
}

std::string colorize(const std::string& text, Color color) {
    if (color == Color::Plain || !platform::isTerminal(stdout) || !qEnvironmentVariableIsEmpty("NO_COLOR")) return text;
    return "\x1B[1;3" + std::to_string(static_cast<int>(color)) + "m" + text + "\x1B[0m";
}

void printTable(std::vector<TextRow> rows, bool wrapLast) {
    constexpr std::size_t minWidth = 30;
    std::vector<std::size_t> widths;
    for (TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.cells.size()));
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            row.cells[index] = toPrintable(row.cells[index]);
            widths[index] = std::max(widths[index], getDisplayWidth(row.cells[index]));
        }
    }
    const std::size_t maxWidth = platform::getTerminalWidth();
    for (const TextRow& row : rows) {
        std::string line;
        std::size_t indent = 0;
        for (std::size_t index = 0; index + 1 < row.cells.size(); ++index) {
            line += colorize(row.cells[index], index == 0 ? row.color : Color::Plain);
            line.append(widths[index] + 2 - getDisplayWidth(row.cells[index]), ' ');
            indent += widths[index] + 2;
        }
        line += wrapLast && maxWidth >= indent + minWidth ? wrapText(row.cells.back(), indent, maxWidth - indent)
                                                          : row.cells.back();
        print(line.erase(line.find_last_not_of(' ') + 1) + "\n");
    }
}

ProgressBar::ProgressBar(const Progress& progress) {
    if (platform::isTerminal(stderr)) thread_ = std::jthread(drawProgress, std::cref(progress));
}

}  // namespace rowgate::cli
