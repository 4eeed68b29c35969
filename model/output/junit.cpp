#include "model/output/junit.h"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

namespace rowgate {

namespace {

/// XML forbids control characters, U+FFFE and U+FFFF.
std::string sanitizeXml(std::string_view text) {
    return QString::fromStdString(toPrintable(text))
        .replace(QChar(0xFFFE), '?')
        .replace(QChar(0xFFFF), '?')
        .toStdString();
}

}  // namespace

void JUnitWriter::addTable(const Run& run) {
    const RunResult& result = run.result;
    Table& table = tables_.emplace_back(Table{run.suite.name, run.table->getSource().getName(), {}});
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        const Test& test = run.suite.tests[index];
        table.cases.push_back(
            {test.name, result.tests[index].status, std::string(getName(test.action)),
             Message::join({Message::tr("%1.").arg(test.sentence), result.tests[index].message}).toString()});
    }
    std::vector<Message> messages{Message::tr("%1: %2.").arg(describe(result.verdict)).arg(result.summary),
                                  Message::join(result.reasons)};
    for (const Notice& notice : result.notices) messages.push_back(notice.text);
    table.cases.push_back({"verdict", result.verdict == Verdict::Blocked ? Status::Failed : Status::Passed, "blocked",
                           Message::join(messages).toString()});
}

void JUnitWriter::addTable(const std::string& suite, const Path& table, const Errors& errors) {
    tables_.push_back({suite, getSourceName(table), {{"verdict", Status::Error, "none", errors.front().describe()}}});
}

std::string JUnitWriter::toXml() const {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    const auto setAttribute = [](pugi::xml_node node, const char* name, std::string_view value) {
        node.append_attribute(name) = sanitizeXml(value).c_str();
    };
    for (const Table& table : tables_) {
        pugi::xml_node suite = root.append_child("testsuite");
        setAttribute(suite, "name", table.suite + ": " + table.name);
        suite.append_attribute("tests") = table.cases.size();
        for (const auto& [name, status] :
             {std::pair("failures", Status::Failed), {"errors", Status::Error}, {"skipped", Status::Skipped}})
            suite.append_attribute(name) = std::ranges::count(table.cases, status, &Case::status);
        for (const Case& testCase : table.cases) {
            pugi::xml_node node = suite.append_child("testcase");
            setAttribute(node, "classname", table.suite + "." + table.name);
            setAttribute(node, "name", testCase.name);
            pugi::xml_node detail = node.append_child(
                std::array{"system-out", "failure", "skipped", "error"}.at(std::to_underlying(testCase.status)));
            if (testCase.status != Status::Passed) setAttribute(detail, "message", testCase.message);
            if (testCase.status == Status::Failed || testCase.status == Status::Error)
                setAttribute(detail, "type", testCase.type);
            detail.text() = sanitizeXml(testCase.message).c_str();
        }
    }
    std::ostringstream out;
    document.save(out, "  ");
    return out.str();
}

}  // namespace rowgate
