import { cameraImuCommand } from '@hsdk/camera-imu/command';
import type { Command } from 'commander';

/** `hsdk demo`. */
export default function demo(): Command {
  return cameraImuCommand();
}
