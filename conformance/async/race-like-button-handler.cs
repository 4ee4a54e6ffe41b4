var button = new Button();
var page = new PostPage(button);
button.Press();
await Task.Delay(100);
button.Press();
await Task.Delay(500);
Console.WriteLine(page.Label.Text);

class Button
{
    public event EventHandler? Click;
    public void Press() => Click?.Invoke(this, EventArgs.Empty);
}

class Label { public string Text { get; set; } = "0"; }

class PostPage
{
    public Label Label { get; } = new();

    public PostPage(Button like) => like.Click += OnLike;

    private async void OnLike(object? sender, EventArgs e)
    {
        int likes = int.Parse(Label.Text);
        await Task.Delay(250);
        Label.Text = $"{likes + 1}";
    }
}
