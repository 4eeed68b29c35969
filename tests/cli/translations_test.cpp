#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <set>

#include "model/base/language.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {

namespace {

std::set<QString> findPlaceholders(const QString& text) {
    static const QRegularExpression placeholder(R"(%[1-9#n]|\[\*\])");
    std::set<QString> placeholders;
    for (auto matches = placeholder.globalMatch(text); matches.hasNext();)
        placeholders.insert(matches.next().captured());
    return placeholders;
}

/// After changing a message, build `update_translations` and translate the new entries in Qt Linguist.
TEST(Translations, CoverEveryMessageWithMatchingPlaceholders) {
    const ScratchDirectory scratch;
    const std::string root = ROWGATE_SOURCE_DIR;
    for (const Language& language : Language::getAll().subspan(1)) {
        const std::string name = "rowgate_" + std::string(language.code) + ".ts";
        std::filesystem::copy(Path(root) / "translations" / name, scratch.getPath());
        ASSERT_EQ(
            scratch.runProgram(ROWGATE_LUPDATE, {"-I", root, root + "/app", root + "/model", root + "/ui", "-ts", name})
                .exitCode,
            0);
        QXmlStreamReader reader(QByteArray::fromStdString(scratch.readFile(name).value()));
        QString source;
        bool isPlural = false;
        int messageCount = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) continue;
            const QString element = reader.name().toString();
            if (element == "message") isPlural = reader.attributes().hasAttribute("numerus");
            if (element == "source") source = reader.readElementText();
            EXPECT_FALSE(element == "translation" && reader.attributes().hasAttribute("type"))
                << name << ": " << source.toStdString();
            if (element != (isPlural ? "numerusform" : "translation")) continue;
            const QString text = reader.readElementText();
            EXPECT_TRUE(!text.isEmpty() && findPlaceholders(text) == findPlaceholders(source))
                << name << ": " << source.toStdString();
            ++messageCount;
        }
        EXPECT_GT(messageCount, 1000);
    }
}

}  // namespace

}  // namespace rowgate::test
