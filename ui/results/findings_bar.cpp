#include "ui/results/findings_bar.h"

#include <algorithm>

#include "model/discovery/personal_data.h"
#include "model/discovery/starter_suite.h"
#include "ui/common/text.h"

namespace rowgate::ui {

FindingsBar::FindingsBar(EditorContext& context) : context_(context) {
    connect(this, &NoticeBar::dismissed, this, [this](const QString& text) { dismissed_.insert(text); });
    connect(&context.session, &Session::tableChanged, this, [this] { dismissed_.clear(); });
    connect(&context.session, &Session::stateChanged, this, &FindingsBar::refresh);
}

BarNotice FindingsBar::makeFormatQuestion(const ColumnGuess& guess, std::size_t column) {
    BarNotice notice{toQString(guess.getQuestion()), StatusColor::Warning};
    const auto makeHandler = [this, column](Edit change) {
        return [this, column, change = std::move(change)] {
            if (column < context_.document.getSuite().fields.size())
                context_.document.edit(tr("Set a column's format"), [&](YamlNode& root) {
                    change(getNodeAt(root, {Origin::Part::Column, column}));
                });
        };
    };
    for (const CellFormat& format : guess.formats)
        notice.buttons.push_back({toQString(guess.formatExample(format)),
                                  makeHandler([format](YamlNode& node) { setFormat(node, format); })});
    notice.buttons.push_back(
        {tr("It is text"), makeHandler([](YamlNode& node) { node.set("type", YamlNode::makeScalar("text")); })});
    return notice;
}

std::optional<BarNotice> FindingsBar::makeSensitiveNotice() {
    const Suite& suite = context_.document.getSuite();
    if (context_.document.hasFile() || suite.hasSensitiveColumn()) return {};
    std::vector<std::size_t> columns;
    std::vector<std::string> names;
    for (std::size_t column = 0; column < suite.fields.size(); ++column) {
        if (!isLikelyPersonal(suite.fields[column].name, context_.profiles.getByColumn(column).get())) continue;
        columns.push_back(column);
        names.push_back(suite.fields[column].name);
    }
    if (columns.empty()) return {};
    const auto markSensitive = [this, columns] {
        context_.document.edit(tr("Mark as sensitive"), [&](YamlNode& root) {
            for (const std::size_t column : columns)
                setInColumn(root, column, "sensitive", YamlNode::makeScalar("true"));
        });
    };
    return BarNotice{tr("These columns look personal: %1.").arg(toSingleLine(formatList(names).toString())),
                     StatusColor::Accent,
                     {{tr("Mark as sensitive"), markSensitive}}};
}

void FindingsBar::refresh() {
    const Session& session = context_.session;
    std::vector<BarNotice> notices;
    for (const ColumnGuess& guess : session.getInferredColumns()) {
        const std::optional<std::size_t> column = session.getColumnAt(guess.position);
        if (guess.isAmbiguous() && column && !session.isMasked(guess.position) &&
            !context_.document.getSuite().fields[*column].isTypeDeclared)
            notices.push_back(makeFormatQuestion(guess, *column));
    }
    for (const Notice& notice : session.getRun() ? session.getRun()->result.notices : std::vector<Notice>()) {
        notices.push_back({toQString(notice.text), notice.isDoubt ? StatusColor::Warning : StatusColor::Accent});
        for (const Notice::Answer& answer : notice.answers)
            notices.back().buttons.push_back(
                {toQString(answer.label),
                 [this, answer] { context_.setReadOption(answer.key, YamlNode::makeScalar(answer.value)); }});
    }
    if (std::optional<BarNotice> sensitiveNotice = makeSensitiveNotice())
        notices.push_back(std::move(*sensitiveNotice));
    std::erase_if(notices, [&](const BarNotice& notice) { return dismissed_.contains(notice.text); });
    std::ranges::stable_sort(notices, std::greater(), &BarNotice::color);
    setNotices(std::move(notices));
}

}  // namespace rowgate::ui
