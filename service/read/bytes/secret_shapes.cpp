#include "read/bytes/secret_shapes.hpp"

namespace redherring {
namespace {

/// In a shell's or a program's words. A password can hold any sign.
constexpr const char* any_value = R"(("(?:[^"\\]|\\.)*"|'[^']*'|\S+))";

/// `https://USER:PASSWORD@HOST`, where each of the two can hold an "@", and the password a "/".
std::vector<SecretShape> shapes_in_addresses() {
  // Neither a drive, nor Git's own user, whose colon starts a path.
  const std::string user =
      R"((?:[^\s/:*\[g][^\s/:]+|g[^\s/:i][^\s/:]*|gi[^\s/:t][^\s/:]*|git[^\s/:@][^\s/:]*|git)?)";
  // One that starts neither as a port does, nor as a drive's path.
  const std::string password = R"((?:\d{0,5}[^\d\s/?#,'"]|\d{6}|[/?#,'"]))";
  const std::string end_of_host = R"((?::\d{1,5})?(?:$|[\s/'"),?>\]\\]|[.:;](?:\s|$)))";
  const std::string host =
      R"((?:(?:[\w-]+\.)+[a-z]{2,}|localhost|\d+\.\d+\.\d+\.\d+|\[[\da-f:]+\]))" + end_of_host;
  // A path can hold an "@" too: after a "/", or before a digest, a version or a branch.
  const std::string short_host = R"([A-Za-z][\w-]*)" + end_of_host;
  const std::string revision = R"(@(?:main|master|develop|HEAD|latest|v\d+|sha\d+)(?:$|[^\w.-]))";
  // These read like a host and its port, or like a host and its path once their start is masked.
  const std::string doubtful = R"((?:[^\s/:*\[]+:\d{1,5}[/?#,']|\*\*\*@))";
  return {
      {"://(" + user + ':' + password + R"(\S*?)@)" + host},
      {"://(" + user + ':' + password + R"(\S*)@[\w\[])"},
      {R"(://(\w:[^\s/\\]\S*)@[\w\[])"},
      {R"((?:https?|ftps?|ssh)://(\w:\S+)@[\w\[])"},
      {R"(://([^\s/@:]*:[^\s/]+|[^\s/@:]{16,})@)"},
      {"://(" + doubtful + R"([^\s"]*)@)" + host},
      {"://(" + doubtful + R"([^\s"]*[^\s"/])@)" + short_host, SecretValue::any, revision},
      {"://(" + doubtful + R"([^\s"]*?[^\s"/])@)" + short_host, SecretValue::any, revision},
      // A proxy's address needs no scheme.
      {R"((?:(?i:proxy)(?:["']?(?: ?= ?|: )|["']:|['"], | +)|[\s'"](?:-x|--socks[\w-]+)(?:['"], | *))['"]?)"
       R"(([^\s:=/'"\[]+:(?:[^\s/]|/[^\s/])\S*)@[\w\[])"},
      {R"(\w:(\S+)@(?:tcp|unix)\()"},
      // conda's channels. A forum's "/t/TOPIC/" goes on with a number.
      {R"(://\S+?/t/(\w\w-[0-9a-f-]{36}|\w{20,}))"},
      {R"(://\S+?/t/([\w-]{8,})/[A-Za-z_])"},
      // Whoever knows a webhook's address can post to it.
      {R"((?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks)"
       R"(|\.office\.com/webhook(?:b2)?|hooks\.zapier\.com/hooks/catch|hc-ping\.com)/([\w@/+-]{16,}))"},
      {R"(://\S+?/hooks/([a-z0-9]{26})\b)"},
      {R"((?i)[?&](?:key|pass(?:w(?:or)?d)?|pwd|secret|auth|credential)=([^\s&]+))",
       SecretValue::unless_word},
  };
}

/// `NAME=VALUE` and `NAME: VALUE`, where the name tells.
std::vector<SecretShape> shapes_with_names() {
  const std::string password =
      R"((?i:pass(?:w(?:or)?d|phrase)|secret|(?:\b|_)(?:db|database|mysql|pg|postgres|redis|mongo|smtp|mail|ftp|ssh|ldap)"
      R"(|user|admin|root|proxy|registry|docker|repo|deploy|key|store)[_.-]?(?:pass|pwd?)))";
  const std::string variable =
      R"((?:TOKEN|(?:API|ACCESS|SECRET|PRIVATE|ACCOUNT|LICEN[CS]E|SIGNING|DEPLOY|ENCRYPTION|MASTER|APP)_?KEY(?:_BASE)?)"
      R"(|_(?:PASS|PWD?|PAT|AUTH|CREDS|CREDENTIALS?)|\bPASS|;\s*(?i:pwd)))";
  const std::string key = R"(token|secret|passw(?:or)?d|(?:api|access|secret|private|account)[_-]?key)";
  // CMake's variables have one: -DNAME:STRING=VALUE.
  const std::string type = R"((?i::(?:string|internal|uninitialized))?)";
  return {
      // In a string that stands in another: {\"password\":\"VALUE\"}.
      {"(?:" + password + R"((?:\\+["'])?|(?i:)" + key + R"(|\bauth(?:orization)?|cookie)\\+["']))" +
           R"(\s*(?:=>?|:)\s*\\+["']((?:[^\\]|\\+[^\\"']).*?)(?:\\+["'](?:[\s,;)}\]"']|\\+[nr]|$)|$))",
       SecretValue::unless_setting},
      {R"((?i)(?:\bauthorization["']?\s*[:=]\s*["']?(?:[a-z]+ )?|\bbearer )([\w.~+/=-]{12,}))"},
      {R"((?i)\bauthorization["']?\s*[:=]\s*["']?basic ([\w+/=]+))", SecretValue::unless_word},
      {R"((?i)\b(?:set-)?cookie["']?: ["']?[\w.-]+=([^"'\s;]{8,}(?:; [\w.-]+=[^"'\s;]+)*))"},
      {R"((?:"auth": ?"|\b_auth ?= ?"?|_gitlab_session=|client-key-data: )([A-Za-z0-9+/=]{12,}))"},
      {R"((?i)(?:<(?:password|passphrase)>|key="(?:ClearText)?Password" value=")([^<"]+))",
       SecretValue::unless_setting},
      {R"((?i)\bmachine \S+ login \S+ password (\S+))", SecretValue::unless_setting},
      // In an address, an "&" starts the next parameter. Anywhere else it is a part of the value.
      {R"((?:^|[^?&\w])\w*)" + password + R"(\d*)" + type + '=' + any_value, SecretValue::unless_setting},
      {R"((?:^|[^?&\w])\w*)" + variable + type + '=' + any_value, SecretValue::unless_count},
      {password + R"(["']?\s*(?:=>?|:)\s*("(?:[^"\\]|\\.)*"|'[^']*'))", SecretValue::unless_setting},
      {R"((?:^|[^/\w])\w*)" + password + R"((?: =|:) +([^\s"']\S*))", SecretValue::unless_word},
      {"(?i)(?:" + key + "|[?&]sig(?:nature)?|x-amz-signature)" + type +
       R"(["']?(?:\s*=\s*|:\s+|:["'])["']?([\w.~+/%@!#$-][\w.~+/%@!#$=-]{7,}))"},
  };
}

/// A command line, also as the list that Python shows of one: ['sshpass', '-p', 'VALUE'].
std::vector<SecretShape> shapes_in_commands() {
  const std::string gap = R"((?:['"], | +|=))";
  const std::string value = R"(("(?:[^"\\]|\\.)*"|'[^']*'|[^\s-]\S*))";
  const auto option = [&](const std::string& program, const std::string& name,
                          const std::string& before_value) {
    return SecretShape{R"(\b(?:)" + program + R"()\b[^|;]*?[ '"])" + name + before_value + value,
                       SecretValue::unless_setting};
  };
  return {
      {R"((?:^|[\s'"])(?:--(?:[a-z]+-)*(?:pass(?:w(?:or)?d|phrase)|token|secret|api-key|creds)|-(?:store|key)pass))" +
           gap + value,
       SecretValue::unless_setting},
      {R"(\bsshpass['",]*(?: +-v)? +['"]?-p)" + gap + '?' + value, SecretValue::unless_setting},
      option(
          R"((?:docker|podman|buildah|skopeo|nerdctl|oras|crane|registry|remote|az|oc|cf)['", ]+login|twine['", ]+upload)",
          "-p", gap + '?'),
      option("mysql|mysqldump|mysqladmin|mariadb", "-p", ""),
      option("curl", "-U", gap),
      option("redis-cli", "-a", gap),
      option("anaconda|codecov", "-t", gap),
      {R"(-pass(?:in|out)? pass:(\S+))", SecretValue::unless_setting},
      {R"(\b(?:echo|printf) (?:-n )?("[^"]*"|'[^']*'|\S+) *\| *(?:sudo -S|[^|]*--password-stdin))",
       SecretValue::unless_setting},
      {R"((?:\s|')(?:-u|--user|--proxy-user)(?:', |[ =])?['"]?(?:[^\s:+'"][^\s:]*)?[^\s:\d'"]:([^\s-]\S*))",
       SecretValue::unless_setting},
  };
}

}  // namespace

std::vector<SecretShape> secret_shapes() {
  std::vector<SecretShape> shapes;
  for (const auto& more : {shapes_in_addresses(), shapes_with_names(), shapes_in_commands()})
    shapes.insert(shapes.end(), more.begin(), more.end());
  return shapes;
}

std::string secret_hints() {
  return R"((?i)://\S*@|/t/|hook|ping\.com|@(?:tcp|unix)|pass(?:[wpio]|\W|$)|pwd?\b|secret|token|key|auth|bearer)"
         R"(|cookie|cred|_pat[=:]|_session=|sig(?:nature)?\b|login|twine|mysql|mariadb|redis|anaconda|codecov)"
         R"(|sudo -S|[\s'-]-u|pass\d|(?:proxy(?:[^:]|:\D)|-x|socks).*@)";
}

}  // namespace redherring
