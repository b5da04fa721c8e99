fn main() {
    loshu_app::start_sudoku();
}
