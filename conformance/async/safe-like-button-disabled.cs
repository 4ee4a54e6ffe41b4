var button = new Button();
var page = new PostPage(button);
button.Press();
await Task.Delay(100);
button.Press();
await Task.Delay(300);
button.Press();
await Task.Delay(400);
Console.WriteLine(page.Label.Text);

class Button
{
    public bool IsEnabled { get; set; } = true;
    public event EventHandler? Click;
    public void Press() { if (IsEnabled) Click?.Invoke(this, EventArgs.Empty); }
}

class Label { public string Text { get; set; } = "0"; }

class PostPage
{
    public Label Label { get; } = new();

    public PostPage(Button like) => like.Click += OnLike;

    private async void OnLike(object? sender, EventArgs e)
    {
        var button = (Button)sender!;
        button.IsEnabled = false;
        try
        {
            int likes = int.Parse(Label.Text);
            await Task.Delay(250);
            Label.Text = $"{likes + 1}";
        }
        finally
        {
            button.IsEnabled = true;
        }
    }
}
