var button = new Button();
string label = "";
button.Click += async (_, key) => label = $"{label}{await Translate(key)}";
button.Press(1);
button.Press(2);
await Task.Delay(500);
Console.WriteLine(label);
static async Task<string> Translate(int key) { await Task.Delay(key * 100); return "k" + key; }
class Button { public event EventHandler<int>? Click; public void Press(int key) => Click?.Invoke(this, key); }
