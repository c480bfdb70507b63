"""What questions are made of: boards, choices, reasons and hints."""
