int logins = 0;
var token = new Lazy<Task<string>>(async () => { var n = logins; await Task.Delay(20); logins = n + 1; return "t" + logins; });
async Task<string> Call(string path) => $"{path}?{await token.Value}";
foreach (var url in await Task.WhenAll(Call("/a"), Call("/b"))) Console.WriteLine(url);
