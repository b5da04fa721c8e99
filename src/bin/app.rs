fn main() {
    loshu_app::start_whole();
}
