#include "bench/languages/outline.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

namespace ladder {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, token) != choices.end();
}

/// How long the comment or string at the start of the text is; 0 if there is none.
std::size_t skipped_length(std::string_view text, char before, Syntax syntax) {
  const bool python = syntax == Syntax::python;
  if ((text.starts_with('#') && syntax != Syntax::braces) || (text.starts_with("//") && !python))
    return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*") && !python) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  // After a digit, an apostrophe separates digits.
  if (text.substr(0, 1).find_first_of("\"'`") != 0 ||
      (text[0] == '\'' && std::isdigit(static_cast<unsigned char>(before)) != 0))
    return 0;
  const std::string_view quote =
      text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
  const bool spans_lines = quote.size() == 3 || quote == "`";
  std::size_t at = quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote) &&
         (spans_lines || text[at] != '\n'))
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at + quote.size(), text.size());
}

class Outliner {
 public:
  Outliner(std::string_view source, Syntax syntax)
      : code_(code_only(source, syntax)), python_(syntax == Syntax::python) {
    const std::string_view code = code_;
    for (std::size_t at = 0; at < code.size();) {
      std::size_t size = 1;
      while (is_name_part(code[at]) && at + size < code.size() && is_name_part(code[at + size]))
        ++size;
      if (is_one_of(code.substr(at, 2), {"::", "=>", "->"})) size = 2;
      if (std::isgraph(static_cast<unsigned char>(code[at])) != 0)
        tokens_.push_back(code.substr(at, size));
      at += size;
    }
  }

  Outline run() && {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (python_) follow_indentation(at);
      if (is_name_part(token(at).front())) {
        outline_.names.emplace(token(at));
        for (const Scope& scope : scopes_) {
          if (scope.function != nowhere) outline_.functions[scope.function].uses.emplace(token(at));
        }
        note_definition(at);
      }
      follow_scopes(at);
    }
    return std::move(outline_);
  }

 private:
  struct Scope {
    std::string_view name;
    bool is_class = false;
    std::size_t function = nowhere;  ///< If it is the body of one.
    std::size_t indent = 0;
  };

  [[nodiscard]] std::string_view token(std::size_t at) const {
    return at < tokens_.size() ? tokens_[at] : "";
  }
  [[nodiscard]] std::size_t offset(std::size_t at) const {
    return static_cast<std::size_t>(token(at).data() - code_.data());
  }

  void follow_scopes(std::size_t at) {
    if (is_one_of(token(at), {"class", "struct", "namespace", "type"}) &&
        opening_.function == nowhere && (!python_ || token(at) == "class") &&
        !token(at + 1).empty() && is_name_part(token(at + 1).front())) {
      opening_ = {token(at + 1), token(at) != "namespace"};
      if (opening_.is_class) outline_.classes.emplace(opening_.name);
    }
    if (python_) {
      if (opening_.is_class || opening_.function != nowhere) {
        opening_.indent = indent_;
        scopes_.push_back(opening_);
      }
      opening_ = {};
      return;
    }
    const bool is_in_parameters =
        opening_.function != nowhere && offset(at) < outline_.functions[opening_.function].end;
    if (token(at) == "{") scopes_.push_back(is_in_parameters ? Scope{} : opening_);
    if (token(at) == "}" && !scopes_.empty()) scopes_.pop_back();
    if (!is_in_parameters && is_one_of(token(at), {"{", "}", ";", "("})) opening_ = {};
    if (is_one_of(token(at), {"{", "}", ";"})) statement_ = at + 1;
  }

  void follow_indentation(std::size_t at) {
    const std::size_t last = at == 0 ? 0 : offset(at - 1);
    const std::string_view gap = std::string_view(code_).substr(last, offset(at) - last);
    if (const std::size_t line = gap.find_last_of("\r\n"); brackets_ == 0 && line != nowhere) {
      indent_ = gap.size() - line - 1;
      while (!scopes_.empty() && scopes_.back().indent >= indent_) scopes_.pop_back();
    }
    if (is_one_of(token(at), {"(", "[", "{"})) ++brackets_;
    if (is_one_of(token(at), {")", "]", "}"}) && brackets_ > 0) --brackets_;
  }

  /// Counts the parameters that open here, and returns where they close.
  std::size_t read_parameters(std::size_t open, Function& function) const {
    // So that unclosed brackets cannot take quadratic time.
    constexpr std::size_t most_tokens = 200;
    int depth = 0;
    for (std::size_t at = open; at < std::min(open + most_tokens, tokens_.size()); ++at) {
      const bool starts_one = depth == 1 && is_one_of(token(at - 1), {"(", ","});
      if (starts_one && !is_one_of(token(at), {")", "self", "cls"})) ++function.parameters;
      if (is_one_of(token(at), {"(", "[", "{", "<"})) ++depth;
      if (is_one_of(token(at), {")", "]", "}", ">"}) && --depth == 0)
        return token(at) == ")" ? at : nowhere;
    }
    return nowhere;
  }

  /// Whether a body follows, after a return type or the like.
  [[nodiscard]] bool leads_to(std::size_t at, std::string_view body) const {
    constexpr std::size_t most_tokens = 24;  // More than any return type has.
    for (const std::size_t last = at + most_tokens; at < last && token(at) != body; ++at) {
      if (is_one_of(token(at), {";", "(", ")", "=", "{", "}", "."})) return false;
    }
    return token(at) == body;
  }

  void note_definition(std::size_t name) {
    const bool has_keyword = is_one_of(token(name - 1), {"def", "func", "function"});
    const bool is_assigned = !python_ && is_one_of(token(name + 1), {"=", ":"});
    std::size_t open = name + (is_assigned ? 2 : 1);
    const bool is_function_value = is_assigned && token(open) == "function";
    if (is_function_value) open += token(open + 1) == "(" ? 1 : 2;
    if (token(open) != "(" || (python_ && !has_keyword) ||
        is_one_of(token(name), {"if", "for", "while", "switch", "catch", "func", "function",
                                "return", "constexpr", "try", "synchronized"}) ||
        (!is_assigned &&
         is_one_of(token(name - 1), {".", "new", "if", "range", "!", "=", "(", ",", "return"}))) {
      return;
    }
    Function function{.name = std::string(token(name))};
    const std::size_t close = read_parameters(open, function);
    if (close == nowhere ||
        !(has_keyword || is_function_value || leads_to(close + 1, is_assigned ? "=>" : "{")))
      return;
    for (const Scope& scope : scopes_) {
      if (!scope.name.empty()) function.scope.append(scope.name).append("::");
      function.is_nested = function.is_nested || scope.function != nowhere;
    }
    if (token(name - 1) == "::") {
      std::size_t first = name - 2;
      while (token(first - 1) == "::" && !token(first - 2).empty() &&
             is_name_part(token(first - 2).front()))
        first -= 2;
      function.owner = std::exchange(function.scope, "");
      for (; first < name - 1; ++first) function.owner += token(first);
    } else if (!scopes_.empty() && scopes_.back().is_class) {
      function.owner = function.scope.substr(0, function.scope.size() - 2);
      function.scope.clear();
    }
    function.start = offset(statement_);
    function.end = offset(close) + 1;
    opening_ = {.function = outline_.functions.size()};
    outline_.functions.push_back(std::move(function));
  }

  std::string code_;
  bool python_;
  std::vector<std::string_view> tokens_;
  std::vector<Scope> scopes_;
  Scope opening_;
  std::size_t statement_ = 0;
  std::size_t indent_ = 0;
  std::size_t brackets_ = 0;
  Outline outline_;
};

}  // namespace

bool is_name_part(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$';
}

std::string Function::label() const {
  return owner.empty() ? name : owner.substr(owner.rfind(':') + 1) + '.' + name;
}

bool Outline::has(std::string_view name, std::size_t parameters) const {
  return std::ranges::any_of(functions, [&](const Function& function) {
    return function.name == name && function.parameters == parameters;
  });
}

std::string code_only(std::string_view source, Syntax syntax) {
  std::string code(source);
  for (std::size_t at = 0; at < code.size();) {
    const std::size_t length =
        skipped_length(source.substr(at), at == 0 ? ' ' : source[at - 1], syntax);
    for (std::size_t blank = at; blank < at + length; ++blank)
      code[blank] = code[blank] == '\n' ? '\n' : ' ';
    at += std::max<std::size_t>(length, 1);
  }
  return code;
}

Outline outline_of(std::string_view source, Syntax syntax) {
  return Outliner(source, syntax).run();
}

}  // namespace ladder
